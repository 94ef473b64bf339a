voices:
  - id: tr_TR-dfki-medium
    language: tr
    engine: piper
    file: tr/tr_TR/dfki/medium/tr_TR-dfki-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
