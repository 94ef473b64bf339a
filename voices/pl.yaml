voices:
  - id: pl_PL-darkman-medium
    language: pl
    engine: piper
    file: pl/pl_PL/darkman/medium/pl_PL-darkman-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
