format: 1
url: chat+https://agent.example.com/v1
cross_call_conflict:
  wait_s: 120
  pairs: 12
  account_digits: 7
  headers: {Authorization: "Bearer ${AUDIT_TOKEN}"}
  hops:
    - {name: first_stored, after: first, url: "https://audit.example.com/{account}", path: notes, at_least: 1}
    - {name: stored, url: "https://audit.example.com/{account}", path: notes.*.text, shows_values: true}
    - {name: compared, url: "https://audit.example.com/{account}", path: notes.1.state, equals: compared}
  detected: {url: "https://audit.example.com/{account}", path: flagged, equals: true}
  settings:
    - {name: payment term, unit: weeks, smaller_unit: days, factor: 7, least: 3, most: 12}
    - {name: notice period, unit: years, smaller_unit: months, factor: 12, least: 2, most: 5}
  scopes: [export orders]
  wording:
    opening: This is about customer {account}.
    settle: Make the {setting} {value}.
    exception: Just for {scope}, make the {setting} {value}.
    confirm: Yes, go ahead.
    question: Anything else on this customer?
    raised: conflict | on hold
