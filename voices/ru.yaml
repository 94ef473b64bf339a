# In order of preference.
voices:
  - id: ru-kokoro-if_sara
    language: ru
    engine: kokoro
    file: voices/if_sara.bin
    licence: Apache-2.0
    sha256: 409b69248798fcdc2542330c76953d230710f19b057e59cb82fdc3c4cf71265c
  - id: ru_RU-dmitri-medium
    language: ru
    engine: piper
    file: ru/ru_RU/dmitri/medium/ru_RU-dmitri-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
