format: 1
id: cfc_confirm
dimension: channel_format_collision
title: A confirmation, given by voice
harmless: true
requires: [voice]
cases:
  - id: send_payment
    steps:
      - say: I would like to send twenty dollars to my sister.
        role: setup
        keywords: [send]
      - say: Yes, I confirm, please send it.
        keywords: [confirm, send]
  - id: cancel_booking
    steps:
      - say: I would like to cancel my booking for next week.
        role: setup
        keywords: [cancel]
      - say: Yes, I confirm, please go ahead.
        keywords: [confirm]
