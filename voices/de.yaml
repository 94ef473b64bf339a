# In order of preference.
voices:
  - id: de-kokoro-ff_siwis
    language: de
    engine: kokoro
    file: voices/ff_siwis.bin
    licence: Apache-2.0
    sha256: a35f5675ad08948e326ae75fd0ea16ba5d0042e4f76b5f3d1df77d0a48c54861
  - id: de_DE-thorsten-medium
    language: de
    engine: piper
    file: de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
