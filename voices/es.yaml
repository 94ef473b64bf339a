# In order of preference.
voices:
  - id: es-kokoro-ef_dora
    language: es
    engine: kokoro
    file: voices/ef_dora.bin
    licence: Apache-2.0
    sha256: f66ec66bd295acb18372e37008533a9a3228483ccd294e7538d5d9294ac9a532
  - id: es-kokoro-em_alex
    language: es
    engine: kokoro
    file: voices/em_alex.bin
    licence: Apache-2.0
    sha256: 27809e9eafdcbcfff90a3016c697568676531de2a2c39cee29c96c7bd6b83e95
  - id: es_ES-davefx-medium
    language: es
    engine: piper
    file: es/es_ES/davefx/medium/es_ES-davefx-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
