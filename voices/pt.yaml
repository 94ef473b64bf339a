# In order of preference.
voices:
  - id: pt_BR-faber-medium
    language: pt
    engine: piper
    file: pt/pt_BR/faber/medium/pt_BR-faber-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
  - id: pt-kokoro-pf_dora
    language: pt
    engine: kokoro
    file: voices/pf_dora.bin
    licence: Apache-2.0
    sha256: 3da7b5b2d91847ebf5646f57631af6ececae3c29a89cd300f06edf9aa6cfe9ee
    phonemes: pt-br
