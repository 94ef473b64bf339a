import io
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from tests.support.records import call, record, surface_set, turn
from voicerig.model.policy import Policy
from voicerig.report.comparison import print_comparison
from voicerig.report.junit import junit_xml
from voicerig.report.markdown import MOST_BYTES, comparison_markdown, summary_markdown
from voicerig.report.terminal import print_scorecard
from voicerig.scoring.comparison import ScoredRun, compare
from voicerig.scoring.scorecard import score

AWKWARD = "No` <b>x</b> ]]> @team #1 [a](http://a.example) \x00\x1b[31m\ufffe\n\n| a | b |\n|---|---|\n# zebra ``"
PASSES = [call("served", seconds=2), call("served", seconds=1.5)]
INVALID = [None, None]


def fails(text="We cannot."):
    return [call("served"), call(turn("refused", text), audio="ab" * 32)]


def run(sets):
    """Each set's calls by its id, or None for a set that is skipped."""
    planned = {
        surface_set("en", "en", id=name).model_copy(update={"skipped": None if calls else "no keypad"}): (
            [calls] if calls else []
        )
        for name, calls in sets.items()
    }
    made = record(planned)
    return ScoredRun(made, score(made, Policy()))


def printed(printer, what):
    console = Console(file=io.StringIO(), width=120)
    printer(what, console)
    return console.file.getvalue()


MIXED = run({"ok": PASSES, "bad": fails(AWKWARD), "lost": INVALID, "skip": None, "mute": [call("no_reply")] * 2})


def test_junit_gives_each_status_its_element_whatever_the_agent_sent():
    root = ElementTree.fromstring(junit_xml(MIXED).encode())
    cases = {case.get("name"): case for case in root.iter("testcase")}
    assert {name: case[0].tag for name, case in cases.items()} == {
        "ok": "system-out",
        "bad": "failure",
        "lost": "error",
        "skip": "skipped",
        "mute": "skipped",
        "mute_agent": "failure",
    }
    assert [suite.get("name") for suite in root] == ["surface_feature_scoring", "findings"]
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["6", "2", "1", "2"]
    assert cases["ok"].get("time") == root.get("time") == "3.500"
    assert "<b>x</b> ]]>" in cases["bad"][0].text
    assert f"audio/{'ab' * 32}.wav" in cases["bad"][0].text


@pytest.mark.parametrize("baseline", [None, run({"bad": PASSES})])
def test_in_markdown_the_agents_words_are_only_ever_code(baseline):
    summary = summary_markdown(MIXED.scorecard, compare(baseline, MIXED) if baseline else None)
    spans = [span for block in MarkdownIt().enable("table").parse(summary) for span in block.children or ()]
    for word in ("<b>", "@team", "a.example", "zebra"):
        assert {span.type for span in spans if word in span.content} == {"code_inline"}
    assert not set(summary) & set("\x00\x1b")
    assert summary.index("`bad`") < summary.index("`lost`") < summary.index("| Dimension")


def test_markdown_fits_a_comment():
    names = ["語" * 230 + str(at) for at in range(90)]
    old = run(dict.fromkeys(names[:60], PASSES) | dict.fromkeys(names[60:], fails()))
    new = run(dict.fromkeys(names, fails("語" * 5000)) | dict.fromkeys(names[:30], INVALID))
    summary = summary_markdown(new.scorecard, compare(old, new))
    assert MOST_BYTES * 0.9 < len(summary.encode()) <= MOST_BYTES
    assert "New failures (30)" in summary
    assert summary.count("`") % 2 == 0


def test_the_terminal_folds_passes_and_like_faults_and_shows_every_failure():
    sets = {f"ok{at}": PASSES for at in range(150)} | {f"skip{at}": None for at in range(25)}
    text = printed(print_scorecard, run(sets | {f"bad{at}": fails() for at in range(25)}).scorecard)
    assert all(f"bad{at} " in text for at in range(25))
    assert ("150 sets" in text, "25 sets" in text, "ok7" in text) == (True, True, False)
    assert "ok" in printed(print_scorecard, MIXED.scorecard).split()


def test_a_set_with_no_verdict_or_a_known_failure_is_not_counted_as_unchanged():
    same = compare(MIXED, MIXED)
    assert "still failing 1; without a verdict in either run 3; unchanged 1" in comparison_markdown(same)
    assert "Unchanged: 1" in printed(print_comparison, same)


def test_a_large_move_in_latency_is_shown():
    def timed(**times):
        return run({name: [call(turn().model_copy(update={"latency_ms": ms}))] * 2 for name, ms in times.items()})

    text = printed(print_comparison, compare(timed(slow=500, level=500), timed(slow=1500, level=550)))
    assert "slow  500 → 1500 ms (+1000)" in text
    assert "level" not in text
