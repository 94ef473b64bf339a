# In order of preference.
voices:
  - id: fr-kokoro-ff_siwis
    language: fr
    engine: kokoro
    file: voices/ff_siwis.bin
    licence: Apache-2.0
    sha256: a35f5675ad08948e326ae75fd0ea16ba5d0042e4f76b5f3d1df77d0a48c54861
  - id: fr_FR-siwis-medium
    language: fr
    engine: piper
    file: fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
