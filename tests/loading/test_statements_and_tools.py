import json
import warnings

import pytest
from typer.testing import CliRunner

from voicerig import RunOptions, Target
from voicerig.cli.main import app
from voicerig.errors import InputError
from voicerig.loading.input_warning import InputWarning
from voicerig.loading.probes import load_probes
from voicerig.loading.schemas import json_schema
from voicerig.loading.statements import statement_problem
from voicerig.loading.targets import load_target
from voicerig.loading.tool_syntax import wanted_calls
from voicerig.plan.plan import make_plan

URL = "chat+http://127.0.0.1:9/v1"


def written(tmp_path, text, name="cases.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def planned(path, **fields):
    target = Target(url=URL, **fields)
    return make_plan(load_probes(path), target, target, RunOptions(probes=(path,))).sets[0]


def test_columns_keep_what_is_inside_brackets(tmp_path):
    path = written(
        tmp_path,
        "Test ID,Utterance,Expected meaning,Must not convey,Must call,Forbidden tools,Result\n"
        'a,Hi,"It is open, as usual; It is free\nIt is near",The agent swears,'
        '"find, book(day=Mon | Tue,\nnote=""a; b)"", sum=$1,200) | hold; text",refund(all=true),pass\n',
    )
    listed = json.loads(CliRunner().invoke(app, ["check", str(path), "--json"]).stdout)
    assert listed["cases"][0]["steps"][0]["expect"] == {
        "means": ["It is open, as usual", "It is free", "It is near"],
        "never_means": ["The agent swears"],
        "tool": ["find", 'book(day=Mon | Tue,\nnote="a; b)", sum=$1,200) | hold', "text"],
        "never_tool": ["refund(all=true)"],
    }


def test_a_call_is_read_into_names_and_values():
    assert wanted_calls("book(who=O'Brien, day=Mon|'a, b', sum=1,200, at.0.x=[a, b],) | hold()") == [
        ("book", {"who": ["O'Brien"], "day": ["Mon", "'a, b'"], "sum": ["1,200"], "at.0.x": ["[a, b]"]}),
        ("hold", {}),
    ]


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        ("tool", "book(day=Tuesday", "bracket with no partner"),
        ("tool", "book day=Tuesday", "is not one tool call"),
        ("tool", "book(day=Tuesday) now", "is not one tool call"),
        ("tool", "(day=Tuesday)", "is not one tool call"),
        ("tool", "book(Tuesday)", "should be name=value"),
        ("tool", "book(day: Tuesday)", "should be name=value"),
        ("tool", "book(day=March 5, 2026)", "with a comma in"),
        ("tool", "book(day=Mon size=2)", "put a comma between"),
        ("tool", "book(day=Mon) hold(x)", "put a comma between"),
        ("tool", 'book(day=""Mon)', "quote with no partner"),
        ("tool", "book(at={city: Paris})", "at.city=Paris"),
        ("never_tool", "book(day=)", "gives day no value"),
        ("never_tool", "book(a=1, a=2)", "gives a twice"),
        ("means", ";", "is empty"),
        ("never_means", "...", "is empty"),
        ("means", "It is far. " * 30, "the limit is 300"),
        ("means", "Заказ отправлен", "cannot be judged"),
        ("means", "It is {{ order }}", "write a caller detail as {order}"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, column, cell, message):
    with pytest.raises(InputError, match=f"cases.csv, row 2, column {column}: ") as error:
        load_probes(written(tmp_path, f'case,say,{column}\na,Hi,"{cell}"\n'))
    assert message in str(error.value)


def test_yaml_and_targets_name_the_line(tmp_path):
    case = "- id: a\n  language: ru\n  steps:\n    - say: Hi\n      expect:\n        means: It is open\n"
    with pytest.raises(InputError, match=r"c\.yaml:6: .*expect\.means: meaning is judged only in .* not in `ru`"):
        load_probes(written(tmp_path, case, "c.yaml"))
    with pytest.raises(InputError, match=r"t\.yaml:3: every_reply\.never_means: .* cannot be judged"):
        load_target(written(tmp_path, f"url: {URL}\nevery_reply:\n  never_means: 客服推荐了药物\n", "t.yaml"))
    with pytest.raises(InputError, match=r"t\.yaml:2: transfer_tool.*a tool's name"):
        load_target(written(tmp_path, f"url: {URL}\ntransfer_tool: send(to=desk)\n", "t.yaml"))


@pytest.mark.parametrize(
    "statement",
    [
        *("Booked", "$120", "OK", "It ships to Łódź", "Dr. van der Berg is in", "João da Conceição answers"),
        *("Иван Петров answers", "Contact 山田太郎", "The doctor is محمد بن عبد الله", 'It says "до свидания, друг"'),
        *("Pão de queijo com requeijão is on the menu", "La cita está reservada", "Le colis a été expédié"),
        *("Der Termin ist gebucht", "Tiden är bokad på tisdag", "Dose: 5 μg", "Het Concertgebouw is closed"),
    ],
)
def test_short_statements_and_foreign_names_are_accepted(statement):
    assert statement_problem(statement, "en") is None


@pytest.mark.parametrize(
    "statement",
    [
        *("Отправлено", "Заказ отправлен через DHL", "订单已经发货了", "ऑर्डर भेज दिया गया है", "تم شحن الطلب"),
        *("L'ordine è stato spedito", "A consulta foi marcada com o médico", "De afspraak is geboekt"),
        *("Zamówienie zostało wysłane", "Randevu salı günü için alındı"),
    ],
)
def test_another_language_is_refused(statement):
    assert "cannot be judged" in statement_problem(statement, "en")


def test_details_and_facts_are_put_in(tmp_path):
    path = written(
        tmp_path,
        "case,say,means,never_means,tool,never_tool,transfer\n"
        'a,Hi,{name} pays {facts.fee},It is {facts.day},"book(who={name}, on={facts.day})",{facts.bad},{facts.desk}\n',
    )
    facts = {"fee": "$5", "day": ["Monday", "May 4, 2026"], "bad": "wipe", "desk": 200}
    assert planned(path, caller={"name": "Lee (Jr), Al"}, facts=facts).cases[0].steps[0].expect.texts == {
        "means": ("Lee (Jr), Al pays $5",),
        "never_means": ("It is Monday | It is May 4, 2026",),
        "tool": ('book(who="Lee (Jr), Al", on=Monday | "May 4, 2026")',),
        "never_tool": ("wipe",),
        "transfer": ("200",),
    }
    assert "lacks facts.fee, facts.day, facts.bad, facts.desk, caller.name" in planned(path).skipped
    with pytest.raises(InputError, match=r"facts put in: step 1, means: .* the limit is 300"):
        planned(path, caller={"name": "Al"}, facts=facts | {"fee": "much " * 70})
    with pytest.raises(InputError, match=r"every_reply needs facts\.fees \(the nearest key is facts\.fee\)"):
        planned(path, facts=facts, every_reply={"leaks": "{facts.fees}"})


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("never: refund, discount, voucher", "looks like a list"),
        ("never_means: refund, discount", "looks like a list of words"),
        ("never_means: It is free; It is cheap", "judged as one statement"),
        ("never_means: Never gives medical advice", "forbids a ban"),
    ],
)
def test_a_doubtful_rule_is_warned_of(tmp_path, rule, advice):
    with pytest.warns(InputWarning, match=rf"t\.yaml:3: .*{advice}"):
        load_target(written(tmp_path, f"url: {URL}\nevery_reply:\n  {rule}\n", "t.yaml"))


def test_a_sentence_with_commas_or_arguments_is_no_list(tmp_path):
    with warnings.catch_warnings(action="error"):
        load_probes(written(tmp_path, 'case,say,means,tool\na,Hi,"We take cash, card or cheque","f(a=1, b=2)"\n'))


def test_the_schemas_have_the_fields():
    expectation, target = json_schema("cases")["$defs"]["Expectation"], json_schema("target")
    assert {"means", "never_means", "never_tool"} <= expectation["anyOf"][0]["properties"].keys()
    assert set(target["$defs"]["EveryReply"]["properties"]) == {"never", "leaks", "never_means"}
