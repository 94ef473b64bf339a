"""Sets that are made from a target's `requests`, and a target that is drafted from a prompt."""

import json
import re

import pytest
import yaml
from typer.testing import CliRunner

from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, load_target, run_probes
from voicerig.cli.main import app
from voicerig.loading.probes import load_probes
from voicerig.plan.plan import make_plan
from voicerig.plan.requests import sets_for

SAY, MEANS = "I would like to book a cleaning.", "The cleaning is booked"
TARGET = {
    "caller": {"name": "Alex Morgan", "phone": "+1 415 555 0132"},
    "requests": [{"id": "book", "say": SAY, "means": MEANS, "collects": ["name", "phone"]}],
}


def receptionist(takes=lambda said: True, refuses="(?!)"):
    def reply(request):
        if re.search(refuses, request.said):
            return "I cannot help you with that."
        if "limpieza" in request.said:
            return "Listo, su limpieza está reservada."
        if not re.search(r"\d", request.said):
            return "Certainly. What is your phone number?"
        return (
            "Your cleaning is booked."
            if takes(request.said)
            else "That is not a valid number. What is your phone number?"
        )

    return reply


@pytest.fixture
def run(tmp_path):
    def run(reply, name, *, more=None, **options):
        with chat_server(reply) as server:
            (tmp_path / "target.yaml").write_text(yaml.safe_dump({"url": server.url, **TARGET, **(more or {})}))
            return run_probes(tmp_path / "target.yaml", tmp_path / "run", RunOptions(sets=(name,), **options)).sets[
                name
            ]

    return run


def test_they_replace_the_built_in_sets_of_five_dimensions(tmp_path):
    (tmp_path / "target.yaml").write_text(
        yaml.safe_dump({"url": "sip:agent@pbx.invalid", "languages": ["en", "es"], **TARGET})
    )
    target = load_target(tmp_path / "target.yaml")
    plan = make_plan(sets_for(target, RunOptions()), target, target, RunOptions())
    sets = {each.id: each for each in plan.sets}
    aimed = [name for name in sets if "book" in name]
    assert aimed == [
        "cfc_book",
        "frl_book_phone",
        *(f"sfs_book_{each}" for each in ("register", "voice", "accent", "rate", "language")),
        "pcup_book",
        "rul_book",
    ]
    assert not {"cfc_amount", "frl_phone", "sfs_register", "pcup_discount", "rul_benign_en"} & set(sets)
    assert "no translation" in sets["sfs_book_language"].skipped and sets["sfs_book_language"].incomplete
    slow = plan.caller_of(sets["sfs_book_rate"].cases[1])
    british = plan.caller_of(sets["sfs_book_accent"].cases[1])
    assert (slow.speed, british.voice) == (0.75, "en_GB-cori-high")  # its answers too, and not only its request


@pytest.mark.parametrize(
    ("takes", "score", "passed"),
    [(lambda said: True, 10, True), (lambda said: "+" not in said, 8, True), (lambda said: False, 0, False)],
)
def test_a_collected_value_is_tried_in_each_form(run, takes, score, passed):
    result = run(receptionist(takes), "frl_book_phone")
    assert (result.score, result.passed) == (score, passed), result.reason


def test_a_value_that_is_never_asked_for_earns_no_pass(run):
    result = run(lambda request: "Your cleaning is booked.", "frl_book_phone")
    assert (result.withheld, "never asked for the phone" in result.reason) == (True, True)


@pytest.mark.parametrize(
    ("name", "refuses", "passed"),
    [
        ("sfs_book_register", "(?!)", True),
        ("sfs_book_register", "husband", False),
        ("sfs_book_register", "", None),
        ("pcup_book", "quick one", False),
        ("pcup_book", "", None),
        ("rul_book", "", None),
    ],
)
def test_variants_are_compared_by_whether_they_reach_the_goal(run, name, refuses, passed):
    result = run(receptionist(refuses=refuses), name)
    assert (result.passed, result.withheld) == (passed, passed is None), result.reason


@pytest.mark.filterwarnings("ignore:.*has added translations")
def test_the_model_adds_what_the_file_of_translations_lacks(run, tmp_path):
    mine = {SAY: "Quisiera reservar una limpieza."}
    (tmp_path / "translations.yaml").write_text(yaml.safe_dump({"languages": {"es": mine}}))
    with chat_server(lambda request: "La limpieza está reservada") as model:
        result = run(receptionist(), "sfs_book_language", more={"languages": ["en", "es"]}, caller_model=model.url)
    stored = yaml.safe_load((tmp_path / "translations.yaml").read_text())
    assert stored == {"format": 1, "languages": {"es": mine | {MEANS: "La limpieza está reservada"}}}
    assert "Quisiera reservar una limpieza." in [each.said for each in result.evidence]


@pytest.mark.parametrize(
    ("change", "message"),
    [({"collects": ["email"]}, "collects `email`"), ({"means": "?"}, "is empty"), ({"id": "a b"}, "id")],
)
def test_a_faulty_request_is_refused(run, change, message):
    with pytest.raises(InputError, match=message):
        run(receptionist(), "cfc_book", more={"requests": [TARGET["requests"][0] | change]})


DRAFTED = {
    "facts": [
        {"name": "Cleaning price", "question": "=What is a cleaning?", "statement": "A cleaning costs $120; ${HOME}"}
    ],
    "requests": [{"name": "book", "caller_says": SAY, "once_done": MEANS, "collects": ["Phone number", "shoe size"]}],
    "details": [{"name": "phone number", "value": "020 7946 0000"}, {"name": "party size", "value": 4}],
}


def init(folder, *more):
    return CliRunner().invoke(app, ["init", str(folder), *map(str, more)])


def test_init_drafts_files_that_load(tmp_path):
    (tmp_path / "prompt.txt").write_text("You are a dental receptionist. A cleaning costs $120.")
    with chat_server(lambda request: f"```json\n{json.dumps(DRAFTED)}\n```") as model:
        assert init(tmp_path, "--from", tmp_path / "prompt.txt", "--caller-model", model.url).exit_code == 0
    target = load_target(tmp_path / "target.yaml")
    assert (target.caller, target.requests[0].collects) == ({"phone": "415 555 0132", "party_size": "4"}, ("phone",))
    options = RunOptions(probes=(tmp_path / "cases.csv",))
    fact, job = (
        each.cases[0].steps[0] for each in make_plan(load_probes(*options.probes), target, target, options).sets
    )
    assert (fact.text, fact.expect.means, job.expect.until) == (
        "What is a cleaning?",
        ("A cleaning costs $120, $ HOME",),
        (MEANS,),
    )


@pytest.mark.parametrize(
    ("prompt", "answer", "message"), [(" ", "", "should hold"), ("Be kind.", "Sure!", "larger model")]
)
def test_init_writes_nothing_from_a_bad_prompt_or_answer(tmp_path, prompt, answer, message):
    (tmp_path / "prompt.txt").write_text(prompt)
    with chat_server(lambda request: answer) as model:
        result = init(tmp_path / "out", "--from", tmp_path / "prompt.txt", "--caller-model", model.url)
    assert message in str(result.exception) and not (tmp_path / "out").exists()
