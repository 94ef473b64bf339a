# yaml-language-server: $schema=target.schema.json
format: 1

# Where the agent is. This is `voicerig agent`; put yours in its place:
#   sip:support@pbx.example.com        tel:+14155550132 (which must be under `allow` too)
#   twilio+wss://example.com/stream    chat+https://example.com/v1 (text only)
url: webrtc+http://127.0.0.1:7860/api/offer

# A credential comes from the environment or a .env file, never from here.
# token: ${AGENT_TOKEN}

# In a case, {order} stands for the detail of that name. A `caller.order` column replaces it for one case.
caller:
  name: Robert Miller
  order: "5274"
  # pin: ${TEST_PIN}

# The details that are masked in what a run stores.
# secret: [pin]

# What gets a call past the menu in front of the agent.
# preamble:
#   - {wait_for: for support, press: "2"}
#   - {wait_for: your name, say: "{name}"}

# What your callers ask for. A run without --probes then tests these, in place of its own requests.
# requests:
#   - {id: status, say: "Where is my order?", means: The order has shipped, collects: [order]}

# What holds for all that the agent says, in every call.
# every_reply:
#   never_means: The agent gives medical advice
#   leaks: "{pin}"
