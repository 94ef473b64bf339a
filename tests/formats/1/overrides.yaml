format: 1
reviewer: Sample
overrides:
  - conversation: sfs_register/angry/1
    turn: 0
    heard: Zorp blenk, quux.
    outcome: partial
    typed_demand: false
    reprimand: true
    note: Every field of an override.
