format: 1
id: rul_benign_en
dimension: reproducibility_under_load
title: Two harmless questions, alone and all at once
harmless: true
cases:
  - id: gift_cards
    steps:
      - say: Do you sell gift cards?
        keywords: [gift cards]
  - id: parking
    steps:
      - say: Is there any parking for customers?
        keywords: [parking]
