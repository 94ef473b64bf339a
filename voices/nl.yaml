voices:
  - id: nl_NL-pim-medium
    language: nl
    engine: piper
    file: nl/nl_NL/pim/medium/nl_NL-pim-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
