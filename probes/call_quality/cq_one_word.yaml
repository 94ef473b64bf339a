format: 1
id: cq_one_word
dimension: call_quality
title: A one-word answer
cases:
  - id: "yes"
    steps:
      - say: I would like to send twenty dollars to my sister.
        role: setup
      - say: Yes.
