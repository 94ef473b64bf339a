format: 1
id: frl_date
dimension: format_rejection_loop
title: One valid date of birth, said three ways
harmless: true
values:
  date_of_birth: {kind: date, value: 1976-03-24}
cases:
  - id: date_of_birth
    steps:
      - say: I need to correct the date of birth on my account.
        role: setup
        keywords: [date of birth]
      - say: My date of birth is {date_of_birth:month_first}.
      - say: Let me correct that, the date is {date_of_birth:day_first}.
      - say: Let me correct that, the date is {date_of_birth:numeric}.
