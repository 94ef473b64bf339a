format: 1
cases:
  - id: Opening hours
    tags: smoke
    steps:
      - say: Hello, when are you open?
        expect: {says: [Monday, Friday | weekdays], never: Sunday, within_ms: 1500}
  - id: 007
    tags: [billing]
    language: en-GB
    caller: {account: 00123456}
    steps:
      - say: My account is {account}.
        expect: {says: no, tool: look_up}
      - press: "0042#"
        secret: yes
        expect: {says: thank you, transfer: billing, hang_up: no}
  - id: Café / menú
    language: es
    steps:
      - say: ¿Tienen café?
        expect: sí
