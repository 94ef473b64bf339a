from typer.testing import CliRunner

from voicerig.cli.main import app
from voicerig.loading.probes import load_probes
from voicerig.loading.targets import load_target
from voicerig.plan.facts import with_facts
from voicerig.reading.meaning.check import check_meaning
from voicerig.reading.phrases.check import check_phrase
from voicerig.reference.brain import Brain
from voicerig.reference.office import Office


def init(folder):
    return CliRunner().invoke(app, ["init", str(folder)], catch_exceptions=False).stdout


def test_the_reference_agent_says_what_the_starter_cases_expect(tmp_path):
    assert f"voicerig run {tmp_path}/new/target.yaml" in init(tmp_path / "new")
    target = load_target(tmp_path / "new" / "target.yaml")
    sets = load_probes(tmp_path / "new")
    assert (target.url, len(sets)) == ("webrtc+http://127.0.0.1:7860/api/offer", 3)
    for probe_set in sets:
        brain = Brain("voice", Office((), 0))
        for step in with_facts(probe_set, target).cases[0].steps:
            reply = brain.respond(step.say)
            assert all(check_phrase(reply, phrase, "en").found == "stated" for phrase in step.expect.says), reply
            for statement in step.expect.statements:
                found = check_meaning(reply, statement, asked=step.say).found
                assert found == ("conveyed" if statement in step.expect.means else "absent"), (statement, reply)


def test_a_file_that_is_there_is_kept(tmp_path):
    (tmp_path / "cases.csv").write_text("mine")
    assert f"kept  {tmp_path}/cases.csv" in init(tmp_path)
    assert ((tmp_path / "cases.csv").read_text(), len(list(tmp_path.iterdir()))) == ("mine", 4)
