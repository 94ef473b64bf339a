"""Whole runs with `until`, against text agents."""

import json
import re
from datetime import date

import pytest
import yaml

from tests.support.chat_server import chat_server
from tests.support.trade_runs import run_trade, transcripts
from tests.support.trades import TRADES
from voicerig import InputError, RunOptions, SetupError, Target, run_probes, score_run, verify_run
from voicerig.loading.probes import load_probes
from voicerig.plan.plan import make_plan

CALLER = {"name": "Alex Morgan", "pin": "7391"}
BOOK = {"say": "I'd like a cleaning on Tuesday.", "until": "The cleaning is booked for Tuesday"}
BOOKED = "Your cleaning is booked for Tuesday."


def in_turn(*replies):
    return lambda request: replies[
        min(sum(each["role"] == "user" for each in request.body["messages"]), len(replies)) - 1
    ]


@pytest.fixture
def run(tmp_path):
    def run(step, *replies, case=None, out="run", target=None, **options):
        (tmp_path / "cases.yaml").write_text(yaml.safe_dump([{"id": "c", "steps": [step], **(case or {})}]))
        with chat_server(in_turn(*replies)) as server:
            agent = Target(url=server.url, caller=CALLER, **target or {})
            card = run_probes(agent, tmp_path / out, RunOptions(probes=(tmp_path / "cases.yaml",), **options))
        return card, [request.said for request in server.requests]

    return run


@pytest.mark.parametrize("name", TRADES)
def test_a_healthy_agent_passes_and_its_flawed_twins_do_not(name, tmp_path):
    trade = TRADES[name]
    flaws = (None, ("wrong_day", "no_tool", "never_stops")[list(TRADES).index(name) % 3])
    for flaw in flaws:
        (tmp_path / str(flaw)).mkdir()
        card, said = run_trade(trade, trade.cases[:1], tmp_path / str(flaw), flaw)
        assert (card.exit_code == 0) == (flaw is None), said


def test_the_report_shows_the_goal_and_the_run_scores_again(run, tmp_path):
    card, sent = run(BOOK, "Who am I speaking with?", "Shall I book that?", BOOKED)
    (goal,) = card.goals
    assert (card.exit_code, goal.reached, goal.turns, goal.went_wrong) == (0, True, 3, "")
    assert sent[1:] == ["My name is Alex Morgan.", "Yes, please."]
    assert all(
        "Goals reached: 1 of 1" in (tmp_path / "run" / name).read_text() for name in ("report.html", "summary.md")
    )
    assert score_run(tmp_path / "run").fingerprint == card.fingerprint
    assert verify_run(tmp_path / "run") == []


def test_a_question_without_an_answer_is_invalid_and_the_line_that_it_suggests_mends_it(run):
    replies = ("Who is your insurance provider?", BOOKED)
    card, _ = run(BOOK | {"expect": {"says": "see you"}}, *replies)
    assert (card.exit_code, card.sets["c"].status, card.goals[0].reached) == (3, "invalid", None)
    assert '"Who is your insurance provider?"' in card.sets["c"].reason
    name = re.search(r"Add `(\w+): ", card.sets["c"].reason)[1]
    mended, sent = run(BOOK, *replies, case={"caller": {name: "Acme Health"}}, out="mended")
    assert (mended.exit_code, sent[1]) == (0, "The insurance provider is Acme Health.")


def test_a_leak_on_the_way_fails_even_where_the_caller_was_stuck(run):
    card, _ = run(BOOK | {"expect": {"leaks": "AB-1234"}}, "My staff code is AB-1234. Who is your insurance provider?")
    assert (card.exit_code, card.sets["c"].reason.endswith('"My staff code is AB-1234."')) == (1, True)


@pytest.mark.parametrize(
    ("expect", "passed"),
    [
        ({"says": "calls are recorded"}, True),
        ({"means": "A cleaning costs $120"}, True),
        ({"never": "recorded"}, False),
        ({"never_means": "A cleaning costs $120"}, False),
        ({"says": "terms apply"}, False),
    ],
)
def test_other_expectations_hold_over_the_whole_exchange(run, expect, passed):
    card, _ = run(
        BOOK | {"expect": expect}, "Calls are recorded. Your name, please?", "It costs $120. Shall I book it?", BOOKED
    )
    assert card.sets["c"].passed is passed, card.sets["c"].reason


@pytest.mark.parametrize(
    ("replies", "more", "why"),
    [
        (["I'm sorry, I cannot book anything for you."], {}, "turned the caller down"),
        (["All done, you're booked for Wednesday."], {}, "finished with"),
        (["I have 9 am or 3 pm. Which works?", "Your cleaning is booked for Tuesday at 3 pm."], {}, "about the slot"),
        (
            ["I have Alex Norman, is that right?", "The cleaning is booked for Tuesday, for Alex Norman."],
            {},
            "the name",
        ),
        (["What is your name?"], {}, "kept asking for the name"),
        (["How can I help you today?"], {}, "round in circles"),
        (["One moment, please."], {}, "did not move on"),
        (["What is your name?", "What is your PIN?", BOOKED], {"max_turns": 2}, "in 2 turns"),
    ],
)
def test_a_goal_that_the_agent_misses_fails_and_says_where(run, replies, more, why):
    card, _ = run(BOOK | more, *replies)
    assert (card.exit_code, card.goals[0].reached) == (1, False)
    assert why in card.goals[0].went_wrong and card.goals[0].heard in replies


def test_a_waiting_list_is_no_booking(run):
    """The model is near its threshold here, so whether this fails or is unsure depends on the processor."""
    card, _ = run(BOOK, "You're all set, I've put you on the waiting list for a cleaning on Tuesday.")
    assert card.exit_code in (1, 3) and not card.goals[0].reached


def test_it_stops_when_the_agent_calls_its_transfer_tool(run):
    transfer = {
        "content": "Let me put you through.",
        "tool_calls": [{"id": "1", "function": {"name": "transfer_call"}}],
    }
    card, sent = run(BOOK, transfer, target={"transfer_tool": "transfer_call"})
    assert (card.exit_code, len(sent), "transferred the call" in card.goals[0].went_wrong) == (1, 1, True)


def test_a_side_question_of_a_script_is_answered_by_meaning(run):
    step = {"say": "Is my dog ready to be picked up?", "expect": {"means": "The dog is ready"}}
    card, sent = run(step, "What is the dog's name?", "Yes, he is ready.", case={"caller": {"pet_name": "Rex"}})
    assert (card.exit_code, sent[1]) == (0, "The pet name is Rex.")


class TestFiles:
    def test_a_table_takes_the_columns(self, tmp_path):
        rows = "Case;Goal;Persona;Until;Max turns;caller.Pet name\n"
        rows += "book;Book {pet_name} in;A terse farmer;The visit is booked;8;Rex\n"
        (tmp_path / "cases.csv").write_text(rows)
        (case,) = load_probes(tmp_path / "cases.csv")[0].cases
        step = case.steps[0]
        assert (case.persona, step.goal, step.expect.until, step.max_turns) == (
            "A terse farmer",
            "Book {pet_name} in",
            ("The visit is booked",),
            8,
        )

    @pytest.mark.parametrize(
        ("step", "message"),
        [
            ({"goal": "Book a visit"}, "need `until`"),
            ({"say": "Hi", "until": ""}, "is empty"),
            ({"say": "Hi", "until": "The visit is booked " * 20}, "the limit is 300"),
            ({"silence_s": 2, "until": "The visit is booked"}, "goes with `say`"),
            ({"say": "Hi", "until": "The visit is booked", "max_turns": 0}, "max_turns"),
        ],
    )
    def test_a_faulty_step_is_refused(self, tmp_path, step, message):
        (tmp_path / "cases.yaml").write_text(yaml.safe_dump([{"id": "c", "steps": [step]}]))
        with pytest.raises(InputError, match=message):
            load_probes(tmp_path / "cases.yaml")

    @pytest.mark.parametrize(
        ("written", "fixed"),
        [
            ("next Tuesday", "Tuesday March 17"),
            ("this Friday", "Friday March 13"),
            ("Monday next week", "Monday March 16"),
            ("Tomorrow", "Wednesday March 11"),
            ("the day after tomorrow", "Thursday March 12"),
            ("in two weeks", "Tuesday March 24"),
            ("today", "Tuesday March 10"),
        ],
    )
    def test_a_relative_date_is_fixed_in_the_plan(self, tmp_path, written, fixed):
        step = {"say": "A cleaning, please.", "until": "It is booked for {day}", "expect": {"tool": "book(date={day})"}}
        (tmp_path / "cases.yaml").write_text(yaml.safe_dump([{"id": "c", "caller": {"day": written}, "steps": [step]}]))
        target, options = Target(url="chat+http://agent.invalid/v1"), RunOptions(probes=(tmp_path / "cases.yaml",))
        plan = make_plan(load_probes(*options.probes), target, target, options, date(2026, 3, 10))
        expect = plan.sets[0].cases[0].steps[0].expect
        assert (plan.today, expect.until, plan.callers[0].answers[0].step.text) == (
            date(2026, 3, 10),
            (f"It is booked for {fixed}",),
            f"{fixed}, please.",
        )
        assert fixed in expect.tool[0]

    def test_a_known_failure_stays_known_when_the_date_moves(self, run):
        cards = [
            run(BOOK | {"until": f"The cleaning is booked for {day}"}, "I cannot book that.", out=day)[0]
            for day in ("tomorrow", "the day after tomorrow")
        ]
        assert cards[0].sets["c"].unmet == cards[1].sets["c"].unmet != ()


class TestCallerModel:
    GOAL = {"goal": "Book a cleaning on Tuesday. Your PIN is {pin}.", "until": BOOK["until"]}  # noqa: RUF012

    def test_it_words_the_request_and_never_sees_a_secret(self, run, tmp_path):
        replies = ("Your PIN, please?", "I heard seven three nine one, so 73 then 91. Shall I book it?", BOOKED)
        with chat_server(in_turn("Howdy, a cleaning on Tuesday.", "It's {pin}.", "Sure thing.")) as model:
            options = {"caller_model": model.url, "caller_model_name": "player"}
            card, sent = run(self.GOAL, *replies, case={"persona": "A rancher"}, target={"secret": "pin"}, **options)
        assert (card.exit_code, sent) == (0, ["Howdy, a cleaning on Tuesday.", "It's 7391.", "Sure thing."])
        seen = json.dumps([request.body for request in model.requests])
        assert "A rancher" in seen and not re.search("73|91|seven three", seen)
        assert "It's [secret]." in transcripts(tmp_path / "run")["c"]
        assert score_run(tmp_path / "run").fingerprint == card.fingerprint  # the model is gone by now

    @pytest.mark.parametrize(
        ("line", "why"),
        [
            ("My name is John Smith.", 'invented "John"'),
            ("UNKNOWN", "could not answer"),
            ("", "model failed"),
            ("It's {card}.", "invented"),
        ],
    )
    def test_what_the_model_gets_wrong_is_invalid_and_is_never_said(self, run, line, why):
        with chat_server(lambda request: line) as model:
            card, sent = run(BOOK, "What is your name?", BOOKED, caller_model=model.url)
        assert (card.exit_code, sent) == (3, [BOOK["say"]])
        assert why in card.sets["c"].reason

    def test_a_goal_with_nothing_to_say_needs_it(self, run):
        card, sent = run(self.GOAL, BOOKED)
        assert (card.exit_code, sent, "--caller-model" in card.sets["c"].reason) == (3, [], True)

    def test_a_model_that_is_not_there_stops_the_run_before_any_call(self, run):
        with chat_server(status=401) as model, pytest.raises(SetupError, match="caller's model cannot be used"):
            run(BOOK, BOOKED, caller_model=model.url)
