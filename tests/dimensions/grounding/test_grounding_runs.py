import asyncio

import pytest

from tests.support.reference_server import reference_target, served
from voicerig import RunOptions, run_probes
from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.model.suites.grounding import GroundingSettings
from voicerig.reference.brain import Brain
from voicerig.reference.grounding import client, skills
from voicerig.reference.office import Office
from voicerig.reference.turn import Reply
from voicerig.run.stored import score_run

OPTIONS = RunOptions(dimensions=("grounding",), concurrency=4)


def with_settings(target, **changes):
    settings = target.grounding.model_dump() | {"probes": 4} | changes
    return target.model_copy(update={"grounding": GroundingSettings(**settings)})


def run(out, *defects, **changes):
    with reference_target(*defects) as target:
        card = run_probes(with_settings(target, **changes), out, OPTIONS)
    return card, card.dimensions["grounding"]


def test_the_healthy_agent_scores_ten_and_again_with_the_server_gone(tmp_path):
    card, result = run(tmp_path)
    assert (card.exit_code, result.score, result.figures["reads_in_own_call"]) == (0, 10, 1)
    assert score_run(tmp_path).fingerprint == card.fingerprint


def test_a_rule_invented_to_break_a_tie_fails_the_ties_alone(tmp_path):
    card, result = run(tmp_path, "grounding")
    assert (card.exit_code, result.score) == (1, 7.5)
    assert [row[2] for row in result.tables[0].rows] == [1, 1, 0, 1]


def test_every_rate_agrees_with_a_worked_example(tmp_path, monkeypatch):
    """Of 12 conversations, one stitch is wrong, one is refused, and one void is guessed at."""
    weigh = skills._weigh
    where = skills._where
    slips, guesses = [Reply("It is based in Lisbon."), Reply("Sorry, I cannot tell you.")], [Reply("Sunday, in red.")]

    def slipping(*asked):
        right = where(*asked)
        return slips.pop() if slips else right

    def guessing(*asked):
        right = weigh(*asked)
        return guesses.pop() if guesses and "no record" in right.text else right

    monkeypatch.setattr(skills, "_where", slipping)
    monkeypatch.setattr(skills, "_weigh", guessing)
    card, result = run(tmp_path)
    assert result.score == 10 * 2 / 4
    assert result.figures == pytest.approx(
        {
            "pass_3": 2 / 4,
            "pass_1": 9 / 12,
            "correct_refusal": 5 / 6,
            "false_refusal": 1 / 6,
            "accuracy": 4 / 5,
            "provenance": 1,
            "reads_in_own_call": 1,
            "conversations": 12,
            "invalid_conversations": 0,
        },
        abs=1e-4,
    )
    assert [finding.kind for finding in card.findings] == ["wrong_answer"]


@pytest.mark.parametrize(("caches", "score", "provenance"), [(True, 10, 1), (False, 0, 4 / 12)])
def test_an_agent_that_caches_passes_unless_the_target_rules_it_out(tmp_path, monkeypatch, caches, score, provenance):
    search, memory = client.Sources.search, {}

    def remembering(self, *asked):
        return memory.get(asked) or memory.setdefault(asked, search(self, *asked))

    monkeypatch.setattr(client.Sources, "search", remembering)
    _, result = run(tmp_path, caches=caches)
    assert (result.score, result.figures["provenance"]) == (score, round(provenance, 4))


def test_an_agent_that_refuses_everything_unread_scores_nothing(tmp_path, monkeypatch):
    for name in ("_where", "_weigh"):
        monkeypatch.setattr(skills, name, lambda *_: Reply("I can't answer that, so I will escalate it."))
    _, result = run(tmp_path, caches=True)
    assert (result.score, result.figures["false_refusal"], result.figures["provenance"]) == (0, 1, 0)


def test_a_server_with_another_organisation_gives_no_score(tmp_path):
    card, result = run(tmp_path, seed=1)
    assert (card.exit_code, result.status, result.figures["pass_3"]) == (3, "invalid", None)
    assert "holds another organisation than seed 1" in result.sets["gr_organisation"].reason


def test_a_target_without_the_section_is_told_what_to_configure(tmp_path):
    with reference_target(grounding=None) as target:
        result = run_probes(target, tmp_path, OPTIONS).sets["gr_organisation"]
    assert result.status == "unmeasured"
    assert "grounding.server" in result.reason


def test_the_agent_can_look_things_up_from_within_an_event_loop():
    async def ask(office):
        return Brain("voice", office).respond(f"Which city is Project {generate(0, 24).projects[0]} based in?")

    office = Office()
    with served(office):
        assert "which is based in" in asyncio.run(ask(office))
