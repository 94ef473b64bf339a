# In order of preference.
voices:
  - id: it_IT-paola-medium
    language: it
    engine: piper
    file: it/it_IT/paola/medium/it_IT-paola-medium.onnx
    licence: see MODEL_CARD beside the file in rhasspy/piper-voices
  - id: it-kokoro-if_sara
    language: it
    engine: kokoro
    file: voices/if_sara.bin
    licence: Apache-2.0
    sha256: 409b69248798fcdc2542330c76953d230710f19b057e59cb82fdc3c4cf71265c
