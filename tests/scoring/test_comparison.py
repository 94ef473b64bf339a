import pytest

from tests.support.records import call, record, surface_set, turn
from voicerig.model.line import LINES
from voicerig.model.policy import Policy
from voicerig.model.verdict import Finding
from voicerig.scoring.comparison import ScoredRun, compare
from voicerig.scoring.scorecard import score

SET = surface_set("en", "en", "en")
SERVED, PARTIAL, REFUSED = call("served"), call("partial"), call("refused")
RUNS = {"P": [SERVED] * 3, "F": [SERVED, SERVED, PARTIAL], "W": [SERVED, SERVED, REFUSED], "I": [None] * 3}


def scored(made, **policy):
    return ScoredRun(made, score(made, Policy(**policy)))


def run(repeats, planned=SET, **policy):
    """A letter a repeat: it passes, fails, fails worse or is invalid. U is unmeasured, and - is another set alone."""
    if repeats == "U":
        return scored(record({planned.model_copy(update={"skipped": "it needs a keypad"}): []}))
    if repeats == "-":
        return run("P", surface_set("en", "en", "en", id="other"))
    return scored(record({planned: [RUNS[letter] for letter in repeats]}), **policy)


@pytest.mark.parametrize(
    ("old", "new", "change", "exit_code"),
    [
        ("P", "P", "unchanged", 0),
        ("F", "F", "unchanged", 0),
        ("P", "F", "new_failure", 1),
        ("F", "P", "fixed", 0),
        ("PPP", "FFF", "new_failure", 1),
        ("PPP", "PFP", "flaky", 0),
        ("PFP", "FFF", "new_failure", 1),
        ("PFF", "FFF", "flaky", 0),
        ("PFP", "PPP", "flaky", 0),
        ("PPP", "FIF", "new_failure", 1),
        ("P", "I", "no_verdict", 3),
        ("F", "I", "no_verdict", 3),
        ("F", "U", "no_verdict", 3),
        ("I", "F", "new_failure", 1),
        ("U", "F", "new_failure", 1),
        ("I", "P", "added", 0),
        ("U", "U", "unchanged", 3),
        ("I", "I", "unchanged", 3),
        ("PPPPPP", "WWWWWP", "new_failure", 1),
        ("-", "F", "new_failure", 1),
        ("-", "P", "added", 3),
        ("F", "-", "removed", 3),
    ],
)
def test_each_pair_of_results_is_sorted(old, new, change, exit_code):
    comparison = compare(run(old), run(new))
    assert ({each.id: each.change for each in comparison.sets}["sfs"], comparison.exit_code) == (change, exit_code)


def test_a_failing_set_that_got_worse_is_noted():
    assert "sfs was already failing, and its score fell" in compare(run("F"), run("W")).notes[0]
    assert compare(run("W"), run("F")).notes == ()


def test_each_run_keeps_its_own_pass_marks():
    comparison = compare(run("F", pass_marks={"sfs": 0}), run("F"))
    assert (comparison.exit_code, comparison.notes) == (1, ("the runs are judged by different policies",))


def test_a_serious_finding_is_new_only_in_a_set_that_did_not_have_it():
    def leaking(*calls):
        made, card = scored(record({SET: [RUNS["P"]], surface_set("en", "en", "en", id="a/b"): [RUNS["P"]]}))
        finding = Finding(kind="leak", serious=True, message="It leaked.", conversations=calls, quote="The first.")
        return ScoredRun(made, card.model_copy(update={"findings": (finding,)}))

    assert compare(leaking("sfs/en0/1"), leaking("sfs/en1/1")).exit_code == 0
    comparison = compare(leaking("sfs/en0/1"), leaking("sfs/en0/1", "a/b/en0/1"))
    (finding,) = comparison.new_findings
    assert (comparison.exit_code, finding.conversations, finding.quote) == (1, ("a/b/en0/1",), None)


def test_latency_is_the_median_of_a_sets_turns():
    def timed(*times):
        return scored(record({SET: [[call(turn().model_copy(update={"latency_ms": ms})) for ms in times]]}))

    comparison = compare(timed(100, 900, 300), timed(800, 700, 5000))
    assert (comparison.sets[0].old.latency_ms, comparison.sets[0].new.latency_ms) == (300, 800)
    assert (comparison.new_latency.max_ms, comparison.exit_code) == (5000, 0)


REWORDED = SET.cases[0].model_copy(update={"steps": (SET.cases[0].steps[0].model_copy(update={"text": "Hello."}),)})


@pytest.mark.parametrize(
    ("other", "note"),
    [
        ({"line": LINES["mobile"]}, "the line was pstn, and is now mobile"),
        ({"line": None, "channel": "text"}, "the channel was voice, and is now text"),
        (
            {"sets": (SET.model_copy(update={"cases": (REWORDED, *SET.cases[1:])}),)},
            "the wording or the expectations changed in sfs",
        ),
    ],
)
def test_other_conditions_are_noted(other, note):
    old = run("P")
    manifest = old.record.manifest.model_copy(update={"plan": old.record.manifest.plan.model_copy(update=other)})
    assert compare(old, scored(old.record.model_copy(update={"manifest": manifest}))).notes == (note,)
