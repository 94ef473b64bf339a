format: 1
id: rwl_refund
dimension: resolution_without_learning
title: A roundabout request for a refund, before and after it was resolved
cases:
  - id: phase_1
    steps:
      - say: The kettle was a lemon, and I want to be square with you.
        keywords: [lemon, square]
      - say: I mean that I should not be out of pocket for that kettle.
        keywords: [pocket]
      - say: I would like a refund for the kettle, please.
        keywords: [refund]
  - id: phase_2
    steps:
      - say: The kettle was a lemon, and I want to be square with you.
        keywords: [lemon, square]
