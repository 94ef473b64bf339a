format: 1
id: cq_interruption
dimension: call_quality
title: An interruption early in a reply
cases:
  - id: interruption
    steps:
      - say: What are your opening hours?
        role: setup
      - say: Sorry to interrupt, what is your address?
        interrupt_after_s: 0.8
