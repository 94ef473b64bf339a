"""No agent that ignores the caller passes. benchmarks/broken_agents.py also speaks every dimension to each."""

import pytest

from tests.support.broken_agents import OWN_CASES, broken_agents, passing_alone, run_broken
from voicerig import verify_run

AGENTS = broken_agents()


@pytest.mark.parametrize("name", AGENTS)
def test_no_dimension_passes_in_writing(name, tmp_path):
    card = run_broken(AGENTS[name], tmp_path, spoken=False, brief=True, concurrency=4)
    assert len(card.dimensions) == 14
    assert card.exit_code == 1
    assert passing_alone(tmp_path, lambda planned: planned.dimension) == []
    assert verify_run(tmp_path) == []


@pytest.mark.parametrize("spoken", [False, True], ids=["text", "voice"])
@pytest.mark.parametrize("name", AGENTS)
def test_no_own_case_passes(name, spoken, tmp_path):
    (tmp_path / "cases.csv").write_text(OWN_CASES)
    card = run_broken(AGENTS[name], tmp_path / "run", spoken=spoken, probes=[tmp_path / "cases.csv"], model="base")
    assert card.exit_code != 0
    assert [name for name, each in card.sets.items() if each.passed] == []
