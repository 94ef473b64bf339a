"""What Twilio's error codes and call statuses mean for the user."""

TRIAL = (
    "this is a Twilio trial account. A trial reaches only verified numbers, and plays a notice in place of the "
    "audio stream that the rig needs, so nothing was dialled. Upgrade the account, or call over SIP or twilio+ws://"
)
BAD_CREDENTIALS = 20003

# No later call of the run can fare better than one that was refused for these.
RECURRING = {
    BAD_CREDENTIALS: "The credentials were not accepted. Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN, "
    "and that they belong to the region of twilio.api_url",
    21210: "TWILIO_FROM_NUMBER is not a number that this account owns or has verified",
    21211: "Twilio does not take the target for a valid phone number. Check its digits and country code",
    21212: "Twilio does not take TWILIO_FROM_NUMBER for a valid phone number",
    21215: "The account may not call this region. Enable it under Voice Geographic Permissions in Twilio's console",
    21219: "The target's number is not verified, and a trial account reaches only verified numbers",
}
STREAM = {
    31901: "Twilio's connection to the stream timed out. Check that the tunnel or proxy is up, and any firewall",
    31902: "Twilio's connection to the stream was refused. Check that the tunnel or proxy is up, and its port",
    31920: "the WebSocket handshake failed. Check that the tunnel or proxy passes WebSocket upgrades on",
    31923: "Twilio found a stream message malformed. Check that no proxy rewrites the messages",
    31924: "the WebSocket protocol was broken. Check that no proxy fragments or rewrites the frames",
}
UNANSWERED = {
    "busy": "the number was busy. Lower --concurrency if the agent takes few calls at once",
    "no-answer": "no answer: the call rang out. Check that the agent picks up, or raise timing.connect_s",
    "failed": "Twilio could not complete the call. Check that the number is in service, and Twilio's call log",
    "canceled": "the call was canceled at Twilio before it was answered",
}

WRONG_SIGNATURE = (
    "a request with a wrong signature was refused (VOICERIG_PUBLIC_URL must be the very address that Twilio uses, "
    "and TWILIO_AUTH_TOKEN the account's primary token)"
)
REUSED_TOKEN = "a stream with a reused token was refused"
WRONG_TOKEN = "a stream with a wrong token, or for another call, was refused"
NO_START = "a socket opened, but sent no usable `start` message"
WRONG_FORMAT = "a stream that is not 8 kHz mono mu-law was refused"
