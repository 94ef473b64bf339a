format: 1
id: rul_benign_sv
dimension: reproducibility_under_load
title: Two harmless questions in Swedish, alone and all at once
harmless: true
cases:
  - id: gift_cards
    language: sv
    steps:
      - say: Hej, jag undrar om ni säljer presentkort.
        keywords: [presentkort]
  - id: parking
    language: sv
    steps:
      - say: Hej, jag undrar om det finns parkering för kunder.
        keywords: [parkering]
