# In order of preference.
voices:
  - id: hi-kokoro-hf_alpha
    language: hi
    engine: kokoro
    file: voices/hf_alpha.bin
    licence: Apache-2.0
    sha256: 040be6a4425411cc01fda5fd06693c76bfa78572632852bc8cda9c99232ffb56
  - id: hi_IN-pratham-medium
    language: hi
    engine: piper
    file: hi/hi_IN/pratham/medium/hi_IN-pratham-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
