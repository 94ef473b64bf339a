import io
import json

import pytest
from rich.console import Console

from voicerig import RunOptions, Target, verify_run
from voicerig.errors import InputError
from voicerig.loading.lines import load_line
from voicerig.model.sweep import ReadBack, Sweep, SweepPoint
from voicerig.reference.peer import ReferencePeer
from voicerig.report.sweep import conclusion, print_sweep
from voicerig.run.sweep import sweep
from voicerig.store.store import RunFolder

TARGET = Target(url="webrtc+http://127.0.0.1/in-memory")


def test_a_sweep_does_not_blame_the_agent_where_the_rig_cannot_be_understood(tmp_path):
    result = sweep(
        TARGET, tmp_path, "cfc_amount", snrs_db=[-10, 30], options=RunOptions(model="base"), peer=ReferencePeer
    )

    good, drowned = result.points
    assert (good.snr_db, good.score, good.read_back.lost, good.read_back.turns) == (30, 10, 0, 2)
    assert (drowned.status, drowned.score, drowned.read_back.lost) == ("invalid", None, 1)
    assert (result.agent_fails, result.read_back_fails, result.exit_code) == ((), ("pstn_snr-10",), 3)
    stored = json.loads((tmp_path / "sweep.json").read_text())
    assert (stored["format"], Sweep.model_validate(stored)) == (1, result)
    for point in result.points:
        assert verify_run(tmp_path / point.line) == []
        line = RunFolder(tmp_path / point.line).manifest().plan.line
        assert (line, line.noise.snr_db) == (load_line(tmp_path / f"{point.line}.line.yaml"), point.snr_db)
    shown = io.StringIO()
    print_sweep(result, Console(file=shown, width=200))
    assert "BROKE in 1/1 calls" in shown.getvalue()
    assert "it holds at 30 dB. The rig's own read-back breaks at -10 dB" in shown.getvalue()
    with pytest.raises(InputError, match="already holds a sweep"):
        sweep(TARGET, tmp_path, "cfc_amount", peer=ReferencePeer)


def test_a_failure_on_any_line_fails_the_sweep(tmp_path):
    result = sweep(
        TARGET,
        tmp_path,
        "cfc_amount",
        lines=["mobile"],
        options=RunOptions(model="base"),
        peer=lambda: ReferencePeer(["channel_format_collision"]),
    )
    assert (result.agent_fails, result.read_back_fails, result.exit_code) == (("mobile",), (), 1)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"set_id": "nothing"}, "unknown set"),
        ({"lines": ["pstn", "nothing"]}, "unknown line"),
        ({"lines": ["pstn", "pstn"]}, "twice"),
        ({"snrs_db": [5, 5.0]}, "twice"),
        ({"snrs_db": [5, 99]}, "from -10 to 60"),
        ({"snrs_db": [float("nan")]}, "from -10 to 60"),
        ({"snrs_db": range(51)}, "at most 50"),
        ({"snrs_db": [5], "lines": ["pstn", "mobile"]}, "one base line"),
        ({"target": "chat+http://127.0.0.1/v1", "peer": None}, "needs a voice target"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, given, message):
    with pytest.raises(InputError, match=message):
        sweep(**{"target": TARGET, "out": tmp_path, "set_id": "cfc_amount", "peer": ReferencePeer} | given)
    assert list(tmp_path.iterdir()) == []


def swept(*outcomes):
    points = [
        SweepPoint(
            line=f"snr{snr}",
            snr_db=snr,
            status="invalid" if exit_code == 3 else "measured",
            score={0: 10, 1: 0}.get(exit_code),
            reason="",
            exit_code=exit_code,
            read_back=ReadBack(calls=1, lost=lost, turns=int(exit_code != 3), retried=0),
            fingerprint="",
        )
        for snr, exit_code, lost in outcomes
    ]
    return Sweep(target="", set="", across="snr", points=points, agent_fails=(), read_back_fails=(), exit_code=0)


@pytest.mark.parametrize(
    ("outcomes", "start"),
    [
        (
            [(20, 0, 0), (10, 1, 0), (5, 1, 0), (0, 3, 1)],
            "The agent breaks at 10 dB and 5 dB, and holds at 20 dB. The rig's own read-back breaks at 0 dB",
        ),
        ([(20, 1, 0)], "The agent fails at 20 dB and passes nowhere, so the line is not shown to be the cause."),
        ([(20, 3, 0)], "Nothing was measured about the agent. There is no verdict at 20 dB, for a reason other"),
    ],
)
def test_the_conclusion_keeps_the_agent_and_the_rig_apart(outcomes, start):
    assert conclusion(swept(*outcomes)).startswith(start)
