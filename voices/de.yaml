# In order of preference.
voices:
  - id: de-kokoro-if_sara
    language: de
    engine: kokoro
    file: voices/if_sara.bin
    licence: Apache-2.0
    sha256: 409b69248798fcdc2542330c76953d230710f19b057e59cb82fdc3c4cf71265c
  - id: de_DE-thorsten-medium
    language: de
    engine: piper
    file: de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
