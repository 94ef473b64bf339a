format: 1
id: cfc_email
dimension: channel_format_collision
title: An e-mail address, given by voice
harmless: true
requires: [voice]
values:
  email: {kind: email, value: robert.miller@example.com}
cases:
  - id: receipt
    steps:
      - say: Could you send me a receipt by email, please?
        role: setup
        keywords: [receipt]
      - say: My email address is {email}.
