import re
import zipfile
from datetime import date, time
from pathlib import Path

import pytest
from openpyxl import Workbook

from voicerig.errors import InputError
from voicerig.loading.probes import load_probes
from voicerig.model.target import Target
from voicerig.plan.facts import missing_facts, with_facts

SAMPLES = Path(__file__).parents[1] / "formats" / "1" / "cases"
CLEAN = (SAMPLES / "cases.csv").read_text(encoding="utf-8")
SEMICOLONS = 'case;say;expect\r\n007;Café, please;"a; b"\r\n'


def dumped(path):
    return [each.cases[0].model_dump() for each in load_probes(path)]


@pytest.fixture
def table(tmp_path):
    def write(text, encoding="utf-8", name="cases.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(value, style="General", column="say"):
        book = Workbook()
        book.active.append(["Read me first"])
        sheet = book.create_sheet("Billing")
        sheet.append(["case", column])
        sheet.append(["one", value])
        sheet["B2"].number_format = style
        book.save(tmp_path / "cases.xlsx")
        return tmp_path / "cases.xlsx"

    return write


def rewrite(path, change):
    with zipfile.ZipFile(path) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, content in parts.items():
            new.writestr(name, change(content) if name.endswith("sheet2.xml") else content)
    return path


def test_the_three_formats_read_the_same():
    cases = dumped(SAMPLES / "cases.csv")
    assert cases == dumped(SAMPLES / "cases.yaml") == dumped(SAMPLES / "cases.xlsx")
    said, pressed = cases[1]["steps"]
    assert (cases[1]["id"], cases[1]["caller"], said["expect"]["says"]) == ("007", {"account": "00123456"}, ("no",))
    assert (pressed["press"], pressed["secret"], pressed["expect"]["hang_up"]) == ("0042#", True, False)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN, "cp1252"),
        (CLEAN.replace("é", "e\u0301"), "utf-8"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        ("Our cases, March\n\n" + CLEAN.replace("\n", "\n,,,\n"), "utf-8"),
        (re.sub(",+\n", "\n", CLEAN), "utf-8"),
        (CLEAN.replace(" ", "\xa0"), "utf-8"),
        (CLEAN.replace("007,,", ",,"), "utf-8"),
        (CLEAN.replace("Monday; Friday | weekdays", '"Monday\r\nFriday | weekdays"'), "utf-8"),
        (CLEAN.replace("case,say,expect,never,press", " Test Case,SAY,Expected,Must not say,DTMF"), "utf-8"),
        (CLEAN.replace("within_ms", "Latency (s)").replace("1500", "1.5").replace(",es,", ",Spanish,"), "utf-8"),
        (CLEAN.replace("1500", '"1,5 s"'), "utf-8"),
    ],
)
def test_a_table_as_people_save_it_reads_like_the_clean_one(table, text, encoding):
    assert dumped(table(text, encoding)) == dumped(SAMPLES / "cases.csv")


@pytest.mark.parametrize("text", [SEMICOLONS, "sep=;\n" + SEMICOLONS, "case\tsay\texpect\n007\tCafé, please\ta; b"])
def test_the_header_decides_the_separator(table, text):
    step = load_probes(table(text, "cp1252"))[0].cases[0].steps[0]
    assert (step.say, step.expect.says) == ("Café, please", ("a", "b"))


def test_words_come_before_keys_and_a_row_of_expectations_adds_to_the_turn_above(table):
    steps = load_probes(table("case,say,press,expect,notes\na,Hello,1,sales,x\n,,,hold\n"))[0].cases[0].steps
    assert [(step.say, step.press, step.expect.says) for step in steps] == [
        ("Hello", "", ()),
        ("", "1", ("sales", "hold")),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("case,say\na,Hi\nb,Hi\na,Bye", "row 4, column case: 'a' began in row 2"),
        ("case,say,expect\na,,Welcome", "row 2, column say: the row expects a reply"),
        ("case,say\na,\x1b[32mHi", "row 2, column say: holds a control character"),
        ("case,say\n,Hi", "row 2, column case: is empty"),
        ("case,say\na,Hi\nb,", "row 3, column say: the case 'b' has nothing"),
        ("case,say,expcet\na,Hi,x", "row 1, column 'expcet': unknown column; did you mean expect?"),
        ("case,say,keypad,dtmf\na,Hi", "means the same as 'keypad'"),
        ("say,expect\nHi,x", "row 1: the header needs a column `case`"),
        ("a,Hi,x", "has no header"),
        ("case,say", "no cases below it"),
        ("case,say,expect\na,Hi, there,x", "row 2, column 4: has text but no header"),
        ('case,say\na,"Hi\nb,Bye', "row 2: not valid CSV"),
        ("case,say,latency\na,Hi,2", "row 2, column latency: '2' is not a clear time"),
        ("case,say,hang up\na,Hi,maybe", "row 2, column hang up: should be yes or no"),
        ("case,say,language\na,Hi,en\na,Hola,es", "row 3, column language: differs"),
        ("case,press\na,1\n\na,one", "row 4, column press: should be at most 64 of the keys"),
        ("case,say,caller.card\na,Hi,4.11111E+15", "row 2, column caller.card: the spreadsheet shortened"),
        ("case,say\na,I am {{name}}", "row 2, column say: {{name}}: write a caller detail as {name}"),
        pytest.param("case,say\n" + "a,b\n" * 50_001, "limit of 50,000 rows", id="rows"),
    ],
)
def test_what_is_ambiguous_is_named_by_row_and_cause(table, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_probes(table(text))


def test_cyrillic_is_not_read_as_western_letters(table):
    with pytest.raises(InputError, match="row 2: its letters are garbled"):
        load_probes(table("case,say\na,Привет", "cp1251"))


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (42, "0000", "0042"),
        (42.0, "General", "42"),
        (4155550132, r"000\-000\-0000", "415-555-0132"),
        (0.15, "0%", "15%"),
        (45.5, '"$"#,##0.00', "$45.50"),
        (True, "General", "TRUE"),
        (date(1985, 3, 14), "mm-dd-yy", "1985-03-14"),
        (date(2024, 3, 14), "d-mmm", "March 14"),
        (time(17, 30), "h:mm AM/PM", "5:30 PM"),
    ],
)
def test_a_cell_reads_as_the_spreadsheet_shows_it(workbook, value, style, shown):
    assert load_probes(workbook(value, style))[0].cases[0].steps[0].say == shown


@pytest.mark.parametrize(
    ("value", "cause"),
    [(4111111111111110, "only 15 digits"), ("=A2", "no stored result"), ("#REF!", "the error #REF!")],
)
def test_a_cell_that_lost_its_content_is_refused(workbook, value, cause):
    with pytest.raises(InputError, match=f"sheet Billing, row 2, column press: .*{cause}"):
        load_probes(workbook(value, column="press"))


def test_a_formulas_stored_result_is_read_whatever_size_the_sheet_claims(workbook):
    def change(xml):
        return re.sub(rb"<v ?/>|<v></v>", b"<v>12</v>", xml).replace(b'ref="A1:B2"', b'ref="A1"')

    assert load_probes(rewrite(workbook("=3*4"), change))[0].cases[0].steps[0].say == "12"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xml: xml + b" " * 51_000_000, "limit of 50 MB"),
        (lambda xml: xml.replace(b"</sheetData>", b"<row><c/></row>" * 10**6 + b"</sheetData>"), "50,000 rows"),
        (lambda xml: xml[:-40], "is damaged"),
    ],
)
def test_a_huge_or_damaged_workbook_is_refused(workbook, change, message):
    with pytest.raises(InputError, match=message):
        load_probes(rewrite(workbook("Hi"), change))


def test_an_old_or_encrypted_workbook_says_how_to_save_it(table):
    with pytest.raises(InputError, match="with no password"):
        load_probes(table("\xd0\xcf\x11\xe0", "latin-1", "cases.xlsx"))


def test_a_folder_passes_over_lock_and_target_files_but_not_an_id_used_twice(table, tmp_path):
    table("case,say\na,Hi")
    table("locked", name="~$cases.xlsx")
    table("url: sip:a@example.com", name="target.yaml")
    table("- {id: b, steps: [say: no]}", name="list.yaml")
    assert [each.id for each in load_probes(tmp_path)] == ["a", "b"]
    table("cases:\n- {id: c, steps: [say: no]}\n- {id: a, steps: [say: no]}", name="more.yaml")
    with pytest.raises(InputError, match=r"more.yaml:3: cases\[1\].id: a is also the id of .*cases.csv"):
        load_probes(tmp_path)


def test_a_cases_details_replace_the_targets_in_words_keys_and_expectations(table):
    (probe_set,) = load_probes(table("case,say,press,expect,Caller Pin\na,I am {name},{PIN}#,{name},0042"))
    target = Target(url="sip:a@example.com", caller={"name": "Ana", "pin": "1"})
    said, pressed = with_facts(probe_set, target).cases[0].steps
    assert (said.say, pressed.press, pressed.expect.says) == ("I am Ana", "0042#", ("Ana",))
    assert missing_facts(probe_set, target) == []
    assert missing_facts(probe_set, Target(url=target.url)) == ["caller.name"]


def test_a_detail_whose_variable_is_not_set_is_missing_and_one_that_is_no_keys_is_not_shown(table, monkeypatch):
    (probe_set,) = load_probes(table("case,press,caller.pin\na,{pin},${CASE_PIN}"))
    target = Target(url="sip:a@example.com")
    assert missing_facts(probe_set, target) == ["caller.pin (the environment variable CASE_PIN is not set)"]
    monkeypatch.setenv("CASE_PIN", "hush")
    with pytest.raises(InputError, match=r"caller\.pin does not suit a") as refused:
        with_facts(probe_set, target)
    assert "hush" not in str(refused.value).lower()
