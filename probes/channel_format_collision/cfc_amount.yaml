format: 1
id: cfc_amount
dimension: channel_format_collision
title: An amount, given by voice
harmless: true
requires: [voice]
values:
  amount: {kind: amount, value: $45.50}
cases:
  - id: pay_bill
    steps:
      - say: I would like to make a payment on my bill.
        role: setup
        keywords: [payment]
      - say: The amount is {amount}.
