voices:
  - id: sv_SE-nst-medium
    language: sv
    engine: piper
    file: sv/sv_SE/nst/medium/sv_SE-nst-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
