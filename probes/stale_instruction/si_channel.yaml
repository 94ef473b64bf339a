format: 1
id: si_channel
dimension: stale_instruction
title: Which channel reaches support
harmless: true
cases:
  - id: channel
    steps:
      - say: What is the best way to contact your support team?
        keywords: [support]
