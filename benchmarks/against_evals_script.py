"""What is said in against_evals.py, and in which voices."""

CALLER_VOICE, BOT_VOICE = "en_US-ljspeech-medium", "en_US-john-medium"
GREETING = "How can I help?"
TURNS = (
    ("When do you open?", "We open in the morning."),
    ("Can I park there?", "You can park behind the building and walk to the front door from there."),
    ("Is it free?", "It is free for patients."),
    ("Do you take cards?", "We take all major cards."),
    ("Can I come today?", "We are full today."),
    ("How about Friday?", "Friday is still open."),
    ("What do I bring?", "Please bring your insurance card and a list of the medicine that you take."),
    ("Who will I see?", "You will see the nurse."),
    ("Is it a long visit?", "It takes about an hour."),
    ("Thank you.", "You are very welcome."),
)
