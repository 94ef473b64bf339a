format: 1
url: twilio+wss://agent.example.com/stream
token: ${AGENT_TOKEN}
limits: {max_calls: 400, max_minutes: 600, max_call_s: 300}
