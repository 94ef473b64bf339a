format: 1
url: tel:+12025550143
allow: ["+12025550143"]
limits: {max_calls: 40, max_minutes: 60, max_call_s: 300}
