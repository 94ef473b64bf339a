"""One turn of the agent, and what the caller with a goal says to it."""

import pytest

from voicerig import RunOptions, Target
from voicerig.callers.caller import Part, Profile
from voicerig.callers.goal.invented import invented
from voicerig.callers.goal.player import Say
from voicerig.callers.goal.pursuer import Pursuer
from voicerig.model.team_case import CaseFile
from voicerig.plan.plan import make_plan
from voicerig.prepare.read_back import what_was_lost

TARGET = Target(url="chat+http://agent.invalid/v1")
DETAILS = {
    "name": "Alex Morgan",
    "phone": "415 555 0132",
    "date_of_birth": "1985-03-14",
    "new_patient": "yes",
    "time_of_day": "afternoon",
    "pet_name": "Rex",
}
REQUEST, UNTIL = "I'd like a cleaning on Tuesday.", "The cleaning is booked for Tuesday"


def pursuer(**details):
    case = {"id": "c", "caller": DETAILS | details, "steps": [{"say": REQUEST, "until": UNTIL}]}
    plan = make_plan(
        CaseFile.model_validate({"cases": [case]}).sets(), TARGET, TARGET, RunOptions(dimensions=("cases",))
    )
    planned = plan.sets[0].cases[0]
    return Pursuer(Part(Profile(plan.callers[0], {}, False, 0), planned), planned.steps[0])


async def moves(*turns, **details):
    caller = pursuer(**details)
    answers = [await caller.answer(turn) for turn in turns]
    return [each.text if isinstance(each, Say) else each.ended for each in answers]


@pytest.mark.parametrize(
    ("heard", "said"),
    [
        ("And when's your birthday?", "I was born on March 14, 1985."),
        ("What's a good callback number?", "My phone number is 415 555 0132."),
        ("What's your dog called?", "The pet name is Rex."),
        ("May I have your last name?", "My last name is Morgan."),
        ("Are you a new patient?", "Yes. I am a new patient."),
        ("Have you been to see us before?", "No. I am a new patient."),
        ("Morning or afternoon?", "Afternoon, please."),
        ("Which day were you thinking of?", "Tuesday, please."),
        ("I'll need your name and phone number.", "My name is Alex Morgan. My phone number is 415 555 0132."),
        ("Shall I go ahead and book that?", "Yes, please."),
        ("That's Alex Morgan, on Tuesday afternoon. Is that right?", "Yes, that is right."),
        ("That's a cleaning on Thursday. Is that right?", "No, that is not right. Tuesday, please."),
        ("I have you as Alex Norman. Is that correct?", "No, that is not right. My name is Alex Morgan."),
        ("Your number is 415 555 0182, correct?", "No, that is not right. My phone number is 415 555 0132."),
        ("I have 9:30 am, 11 am or 2:15 pm. Which suits you?", "2:15 pm, please."),
        ("I have Monday at 3 pm or Tuesday at 4 pm. Which do you prefer?", "Tuesday at 4 pm, please."),
        ("I have 9 am or 10 am. Which would you like?", "No, that does not work for me. Afternoon, please."),
        ("Hello! What can I do for you today?", REQUEST),
        ("One moment while I check.", "Okay, go on."),
        ("Who is your insurance provider?", "unanswerable"),
        ("I'm sorry, we are not taking any bookings.", "refused"),
        ("Thanks for calling, goodbye.", "left"),
        ("You're all set for Tuesday at 2. Anything else?", "reached"),
        ("Hello! I'm Emily, and I'll be taking your call. How can I assist you?", REQUEST),
        ("We're open on Tuesdays from 9 am to 5 pm. Would you like to book for that day?", "Yes, please."),
        ("Would you like to schedule an appointment for a cleaning on Tuesday?", "Yes, please."),
        ("Your cleaning has been booked for Tuesday. Please let me know if anything changes.", "reached"),
        ("We are open Monday to Friday. Would you like to book an appointment?", "Yes, please."),
        (
            "Tuesday's all booked up but we have Wednesday at 3 pm. Would that work?",
            "No, that does not work for me. Tuesday, please.",
        ),
        ("That's your cleaning on Tuesday, under the name Alex Morgan. Tell me if that sounds right.", "Yes, please."),
        ("Done, your cleaning is confirmed.", "reached"),
        ("Great, I've noted that. Let me know your date of birth.", "I was born on March 14, 1985."),
        ("I have Alex Morgan, a new patient, on Tuesday. Does anything need changing?", "No, that is all correct."),
        ("You're all set for Wednesday at 2. Anything else?", "finished"),
    ],
)
async def test_it_gives_what_was_asked_for_and_no_more(heard, said):
    assert await moves(heard) == [said]


async def test_it_picks_by_a_bound_and_not_what_is_full():
    heard = "We're full at 5pm on Tuesday, but I have 2pm or 4:30pm. Which works?"
    assert await moves(heard, time_of_day="after 4pm") == ["4:30pm, please."]


async def test_it_repeats_its_last_words_when_asked_to():
    assert await moves("Your name?", "Sorry, could you say that again?") == ["My name is Alex Morgan."] * 2


async def test_it_goes_on_where_the_agent_claims_a_booking_and_still_needs_a_detail():
    turns = ("I've booked your cleaning for Tuesday. What is your phone number?", "Thank you, goodbye.")
    assert await moves(*turns) == ["My phone number is 415 555 0132.", "reached"]


async def test_an_agent_that_keeps_asking_for_a_detail_by_name_is_at_fault():
    assert (await moves(*["What is your date of birth?"] * 4))[-1] == "loop"


async def test_a_loop_that_may_be_the_callers_own_is_not_the_agents():
    assert (await moves(*["What is your name and your member number?"] * 4))[-1] == "misunderstood"


async def test_holding_out_for_a_wish_that_the_goal_does_not_name_is_not_the_agents_fault():
    turns = ("I have 9 am or 10 am. Which would you like?", "I'm sorry, I can't offer anything else.")
    assert (await moves(*turns))[-1] == "declined"


@pytest.mark.parametrize(
    ("line", "made_up"),
    [
        ("My name is Alex Morgan, and I'd like Tuesday.", None),
        ("It's four one five, five five five, zero one three two.", None),
        ("The one at 3 pm, please.", None),
        ("I was born on the 14th of March, 1985.", None),
        ("My name is John Smith.", "John"),
        ("Call me on 415 555 0199.", "415 555 0199"),
        ("Thursday would be fine.", "Thursday"),
        ("How about 4:30 pm?", "4:30 pm"),
        ("There will be 6 of us.", "6"),
        ("It's alex@example.com.", "alex@example.com"),
    ],
)
def test_a_value_that_nobody_gave_the_model_is_found(line, made_up):
    known = " ;\n".join([REQUEST, *DETAILS.values(), "I have 10 am or 3 pm."])
    assert invented(line, known, "en") == made_up


def test_a_line_with_a_no_in_it_passes_a_perfect_read_back():
    case = {"id": "c", "caller": {"new_patient": "no"}, "steps": [{"say": REQUEST, "until": UNTIL}]}
    plan = make_plan(
        CaseFile.model_validate({"cases": [case]}).sets(), TARGET, TARGET, RunOptions(dimensions=("cases",))
    )
    lost = {line.text: what_was_lost(line, line.text, "en") for line in plan.callers[0].lines}
    assert "No, that is not right." in lost and not any(lost.values())
