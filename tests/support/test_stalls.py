# The bar is raised, so that a real stall of a busy machine does not pass for one of the staged ones.
CONFTEST = """
pytest_plugins = ["tests.support.stalls"]


def pytest_configure(config):
    config.pluginmanager.get_plugin("tests.support.stalls").STALL_S = 1
"""
TESTS = """
import os, subprocess, sys, time
import pytest

def stall():
    subprocess.run(["sh", "-c", f"kill -STOP {os.getpid()}; sleep 1.1; kill -CONT {os.getpid()}"])

@pytest.mark.paced
def test_spoiled_by_a_stall(request):
    if request.node.execution_count == 1:
        stall()
        assert False

@pytest.mark.live
def test_broken_and_stalled():
    stall()
    assert False

@pytest.mark.paced
def test_broken_after_anothers_stall():
    assert False

@pytest.mark.paced
def test_hogs_the_interpreter():
    sys.setswitchinterval(5)
    until_s = time.monotonic() + 1.1
    while time.monotonic() < until_s:
        pass
    sys.setswitchinterval(0.005)
    assert False

def test_holds_no_call():
    stall()
    assert False
"""


def test_only_a_clocked_test_that_met_a_stall_is_rerun_once_and_listed(pytester, pytestconfig, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    pytester.makeini("[pytest]\nmarkers =\n  paced\n  live")
    pytester.makeconftest(CONFTEST)
    pytester.makepyfile(test_it=TESTS)

    ran = pytester.runpytest_subprocess("-p", "pytest_rerunfailures", *pytestconfig.getini("addopts"))

    assert ran.parseoutcomes() == {"passed": 1, "failed": 4, "rerun": 2}
    listed = [line.split()[1] for line in ran.outlines if line.startswith("RERUN ")]
    assert sorted(listed) == ["test_it.py::test_broken_and_stalled", "test_it.py::test_spoiled_by_a_stall"]
