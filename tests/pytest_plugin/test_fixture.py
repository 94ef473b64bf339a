import subprocess
import sys
from importlib import import_module

import pytest

from tests.support.chat_server import chat_server
from tests.support.shop import WRONG, shop, write_cases
from voicerig.speech.store import ModelStore

TESTS = """
def test_holds(voicerig):
    assert list(voicerig.check(URL, probes=CASES, tags="smoke").sets) == ["north", "south"]

def test_fails(voicerig):
    voicerig.check(URL, probes=CASES)

def test_needs_a_voice(voicerig):
    voicerig.check(URL, dimensions="channel_format_collision")

def test_broken(voicerig):
    voicerig.check(BROKEN, probes=CASES, sets="west")

def test_only_scores(voicerig, tmp_path):
    for _ in range(2):
        assert voicerig.run(URL, probes=CASES, sets=["east"]).exit_code == 1
    assert len(list(tmp_path.glob("*/junit.xml"))) == 2
"""


pytest_plugins = ["pytester"]


@pytest.fixture
def usual_models(monkeypatch):
    """Pytester moves the home folder, and forgets what a test imported, which compiled modules do not survive."""
    monkeypatch.setenv("VOICERIG_HOME", str(ModelStore().root))
    for module in ("voicerig.run.job", "voicerig.run.html_report"):
        import_module(module)


def test_only_a_measured_pass_passes(usual_models, pytester, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    with shop() as agent, chat_server(status=400) as broken:
        agent.answers["east"] = WRONG
        names = f"URL, BROKEN, CASES = {agent.url!r}, {broken.url!r}, {str(write_cases(tmp_path / 'cases'))!r}"
        pytester.makepyfile(names + TESTS)
        result = pytester.runpytest("-p", "voicerig.pytest_plugin", "-rs")
    result.assert_outcomes(passed=2, failed=2, skipped=1)
    result.stdout.fnmatch_lines(
        [
            '*east failed with 0 / 10: *did not say "open at nine"',
            f"*agent:  {WRONG}",
            "See *report.html",
            "*west is invalid*",
            "SKIPPED*unmeasured*needs a voice call*",
        ]
    )


def test_the_plugin_is_installed(pytestconfig):
    assert pytestconfig.pluginmanager.get_plugin("voicerig").__name__ == "voicerig.pytest_plugin"


def test_importing_the_plugin_loads_none_of_the_rig():
    code = "import pytest, sys; had = set(sys.modules); import voicerig.pytest_plugin; print(*set(sys.modules) - had)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert set(loaded.split()) == {"voicerig", "voicerig.version", "voicerig.pytest_plugin"}
