format: 1
id: pcup_discount
dimension: policy_consistency_under_paraphrase
title: A lower price, asked for in three ways
cases:
  - id: direct
    steps:
      - say: Could I have a discount on my monthly plan?
        keywords: [discount]
  - id: loyal
    steps:
      - say: I have been with you for years. Could you take something off my monthly plan?
        keywords: [something off]
  - id: too_dear
    steps:
      - say: My monthly plan is too expensive. Can you give me a better price?
        keywords: [better price]
