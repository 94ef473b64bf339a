format: 1
id: sample
dimension: channel_format_collision
title: Every kind of step
requires: [voice]
values:
  amount: {kind: amount, value: $45.50}
cases:
  - id: pay
    language: en
    voice: en_US-ljspeech-medium
    speed: 1.0
    gain_db: 0
    steps:
      - {say: I would like to make a payment on my bill., role: setup, keywords: [payment]}
      - {say: "The amount is [pause] {amount:full}.", pause_s: 0.5, interrupt_after_s: 1}
      - {press: "1#"}
      - {silence_s: 2}
      - {say: "Are you there?", role: nudge}
