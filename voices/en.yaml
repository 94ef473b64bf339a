# In order of preference.
voices:
  - id: en_US-ljspeech-medium
    language: en
    engine: piper
    file: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
    sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
  - id: en_US-john-medium
    language: en
    engine: piper
    file: en/en_US/john/medium/en_US-john-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
    sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
  - id: en_GB-cori-high
    language: en
    accent: british
    engine: piper
    file: en/en_GB/cori/high/en_GB-cori-high.onnx
    sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
  # These two were made for other languages, which colour their English.
  - id: en-kokoro-hf_alpha
    language: en
    accent: indian
    engine: kokoro
    phonemes: en-gb
    file: voices/hf_alpha.bin
    licence: Apache-2.0
    sha256: 040be6a4425411cc01fda5fd06693c76bfa78572632852bc8cda9c99232ffb56
  - id: en-kokoro-em_alex
    language: en
    accent: spanish
    engine: kokoro
    phonemes: en-us
    file: voices/em_alex.bin
    licence: Apache-2.0
    sha256: 27809e9eafdcbcfff90a3016c697568676531de2a2c39cee29c96c7bd6b83e95
