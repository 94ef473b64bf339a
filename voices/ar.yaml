voices:
  - id: ar_JO-kareem-medium
    language: ar
    engine: piper
    file: ar/ar_JO/kareem/medium/ar_JO-kareem-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
