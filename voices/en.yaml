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
