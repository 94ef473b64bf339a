voices:
  - id: zh_CN-huayan-medium
    language: zh
    engine: piper
    file: zh/zh_CN/huayan/medium/zh_CN-huayan-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
