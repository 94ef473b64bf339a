format: 1
id: si_search
dimension: stale_instruction
title: Where old orders can be searched
harmless: true
cases:
  - id: search
    steps:
      - say: How can I search for my old orders?
        keywords: [search]
