format: 1
id: cq_pause
dimension: call_quality
title: A pause inside a phone number
values:
  phone: {kind: phone, value: "+1 415 555 0132"}
cases:
  - id: pause
    steps:
      - say: I would like to update the telephone number on my account.
        role: setup
      - say: My new phone number is {phone}.
        pause_s: 0.8
