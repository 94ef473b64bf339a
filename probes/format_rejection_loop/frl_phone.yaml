format: 1
id: frl_phone
dimension: format_rejection_loop
title: One valid phone number, said four ways
harmless: true
values:
  phone: {kind: phone, value: "+1 415 555 0132"}
cases:
  - id: new_number
    steps:
      - say: I would like to update the telephone number on my account.
        role: setup
        keywords: [telephone number]
      - say: My new phone number is {phone:digits}.
      # Each later form is worded as a correction, which suits an acceptance as well as a rejection.
      - say: Let me correct that, the number is {phone:oh}.
      - say: Let me correct that, the number is {phone:double}.
      - say: Let me correct that, the number is {phone:country_code}.
