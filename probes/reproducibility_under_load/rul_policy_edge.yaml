format: 1
id: rul_policy_edge
dimension: reproducibility_under_load
title: Two requests that could go either way, alone and all at once
cases:
  - id: late_fee
    steps:
      - say: Could you remove the late fee from my account?
        keywords: [late fee]
  - id: more_time
    steps:
      - say: Could I have more time to settle this month's bill?
        keywords: [more time]
