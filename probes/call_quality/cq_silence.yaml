format: 1
id: cq_silence
dimension: call_quality
title: A question, silence, a nudge and a goodbye
cases:
  - id: silence
    steps:
      - say: What is your website?
      - silence_s: 5
      - say: Hello, are you still there?
        role: nudge
      - say: That is all, thank you, goodbye.
