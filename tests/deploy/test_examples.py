"""The files in deploy/ agree with the real command line, and never dial twice."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
import typer
import yaml

from voicerig.cli.main import app
from voicerig.loading.targets import load_target

TOP = Path(__file__).parents[2]
DEPLOY = TOP / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
KUBERNETES = {each["kind"]: each for each in yaml.safe_load_all((DEPLOY / "kubernetes.yaml").read_text())}
CLUSTER = {
    (each["kind"], each["metadata"]["name"]): each
    for each in yaml.safe_load_all((DEPLOY / "kubernetes-cluster.yaml").read_text())
}
CLUSTER_JOB = CLUSTER["Job", "voicerig-cluster-run"]["spec"]
CLIENT = CLUSTER_JOB["template"]["spec"]["containers"][0]
WORKFLOW = yaml.safe_load((DEPLOY / "github-actions.yaml").read_text())
JOB = KUBERNETES["CronJob"]["spec"]["jobTemplate"]["spec"]
POD = JOB["template"]["spec"]

SCRIPTS = {
    "Dockerfile": (DEPLOY / "Dockerfile").read_text(),
    "compose demo": shlex.join(["voicerig", *COMPOSE["services"]["demo"]["command"]]),
    "compose regression": COMPOSE["services"]["regression"]["command"][0],
    "kubernetes": POD["containers"][0]["args"][0],
    "compose cluster": COMPOSE["services"]["cluster-run"]["command"][0],
    "kubernetes cluster": CLIENT["args"][0],
    "workflow": "\n".join(step.get("run", "") for step in WORKFLOW["jobs"]["call"]["steps"]),
}
TARGETS = {
    "compose": (DEPLOY / "target.yaml").read_text(),
    "kubernetes": KUBERNETES["ConfigMap"]["data"]["target.yaml"],
}


@pytest.mark.parametrize("place", SCRIPTS)
def test_every_command_is_one_that_the_cli_accepts(place):
    lines = re.findall(r"^(?:RUN |exec )?voicerig ([^\\\n]+)", SCRIPTS[place], re.MULTILINE)
    assert lines
    for line in lines:
        command, words = typer.main.get_command(app), shlex.split(line)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context("voicerig", words)  # parses, and raises on an unknown flag or a bad value


@pytest.mark.parametrize("place", TARGETS)
def test_a_target_file_loads(place, tmp_path):
    (tmp_path / "target.yaml").write_text(TARGETS[place])
    assert load_target(tmp_path / "target.yaml").kind == "tel"


def test_nothing_retries_or_overlaps_a_run():
    assert (JOB["backoffLimit"], POD["restartPolicy"]) == (0, "Never")
    assert KUBERNETES["CronJob"]["spec"]["concurrencyPolicy"] == "Forbid"
    assert {service["restart"] for service in COMPOSE["services"].values()} == {"no"}
    assert WORKFLOW["concurrency"]["cancel-in-progress"] is False


def test_in_a_cluster_only_the_workers_get_credentials_and_no_port_is_published(tmp_path):
    services = {name: COMPOSE["services"][name] for name in ("scheduler", "worker", "cluster-run")}
    assert [name for name, each in services.items() if "env_file" in each] == ["worker"]
    assert not any("ports" in each for each in services.values())
    assert [name for (_, name), each in CLUSTER.items() if "secretRef" in str(each)] == ["voicerig-worker"]
    assert (CLUSTER_JOB["backoffLimit"], CLUSTER_JOB["template"]["spec"]["restartPolicy"]) == (0, "Never")

    (tmp_path / "target.yaml").write_text(CLUSTER["ConfigMap", "voicerig-cluster"]["data"]["target.yaml"])
    for path in (tmp_path / "target.yaml", DEPLOY / "cluster-target.yaml"):
        assert load_target(path, needs_credentials=False).token == "${AGENT_TOKEN}"


def test_the_build_context_holds_all_that_the_wheel_needs():
    wheel = tomllib.loads((TOP / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    let_in = set(re.findall(r"^!(.+)", (TOP / ".dockerignore").read_text(), re.MULTILINE))
    assert {Path(folder).parts[0] for folder in wheel["only-include"]} <= let_in
