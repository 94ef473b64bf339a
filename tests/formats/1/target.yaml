format: 1
url: tel:+12025550143
allow: ["+12025550143"]
languages: [en, es]
caller: {phone: 415 555 0132}
facts: {opening_hours: nine to six}
learns: immediately
limits: {max_calls: 20, max_minutes: 30, max_call_s: 120}
timing: {reply_s: 15}
sip: {gateway: "127.0.0.1:5060", user: rig, password: "${SAMPLE_PASSWORD}", codecs: [pcmu]}
