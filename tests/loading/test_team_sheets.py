import re

import pytest
from openpyxl import Workbook

from voicerig.errors import InputError
from voicerig.loading.input_warning import InputWarning
from voicerig.loading.probes import load_probes

pytestmark = pytest.mark.filterwarnings("error::voicerig.loading.input_warning.InputWarning")


@pytest.fixture
def load(tmp_path):
    def read(merged="", formats=None, **sheets):
        """Each sheet is lines of cells parted by commas. The first has the merged and the formatted cells."""
        book = Workbook()
        book.remove(book.active)
        for title, text in sheets.items():
            sheet = book.create_sheet(title)
            for line in text.split("\n"):
                sheet.append([cell or None for cell in line.split(",")])
        first = book.worksheets[0]
        for cells in merged.split():
            first.merge_cells(cells)
        for cell, (value, style) in (formats or {}).items():
            first[cell].value, first[cell].number_format = value, style
        book.save(tmp_path / "cases.xlsx")
        return {each.id: each for each in load_probes(tmp_path / "cases.xlsx")}

    return read


def turns(probe_set):
    return [
        (step.say or step.press, step.expect.model_dump(exclude_defaults=True)) for step in probe_set.cases[0].steps
    ]


def test_a_merged_cell_reaches_every_case_and_turn_beside_it(load):
    rows = "case,say,never,tags,within,language\na,Hi,refund,smoke,900,es\n,More\nb,Bye\nc,Apart"
    sets = load("A2:A3 C2:C4 D2:D4 E2:E4 F2:F4", One=rows)
    held = {"never": ("refund",), "within_ms": 900}
    assert [turns(each) for each in sets.values()] == [[("Hi", held), ("More", held)], [("Bye", held)], [("Apart", {})]]
    cases = [each.cases[0] for each in sets.values()]
    assert [(case.tags, case.language) for case in cases] == [(("smoke",), "es"), (("smoke",), "es"), ((), "en")]


def test_merged_words_are_said_once_in_each_case(load):
    sets = load("B2:B5 D2:D3", One="case,say,expect,never\na,Hours?,Monday,Sunday\n,,Friday\n\nb,,nine")
    assert turns(sets["a"]) == [("Hours?", {"says": ("Monday", "Friday"), "never": ("Sunday",)})]
    assert turns(sets["b"]) == [("Hours?", {"says": ("nine",)})]


def test_merged_keys_follow_each_rows_words_and_a_merged_header_is_no_case(load):
    sets = load("A1:A2 B1:B2 C1:C2 C3:C4", One="case,say,press\n\na,One,1\n,Two")
    assert [said for said, _ in turns(sets["a"])] == ["One", "1", "Two", "1"]


def test_a_sheet_of_questions_and_answers_is_read_and_changes_no_other_id(load):
    sets = load(Faq="Test,Question,Answer\n1,Open?,Monday\n9,Where?,Garden", Main="case,say\n1,Hi")
    assert list(sets) == ["Faq/1", "Faq/9", "1"]
    assert turns(sets["Faq/1"]) == [("Open?", {"says": ("Monday",)})]


def test_ids_may_restart_on_each_sheet(load):
    sets = load(Billing="id,say\n1,A\n2,B", Orders="id,say\n1,C\n3,D", Other="id,say\n7,E")
    assert list(sets) == ["1", "2", "Orders/1", "Orders/3", "7"]


@pytest.mark.parametrize("rows", ["Nr,Frage,Antwort\n1,Wann?,Montag", "Question,Answer\nOpen?,Yes", "Utterance\nHi"])
def test_a_table_that_is_not_read_is_named(load, rows):
    with pytest.warns(InputWarning, match="sheet More: is not read"):
        assert list(load(Main="case,say\na,Hi", More=rows, About="Read me first\nAsk Ana")) == ["a"]


@pytest.mark.parametrize(
    ("header", "named", "title"),
    [
        ("Test ID,Test Name", "T1", "Hours"),
        ("Test Case #,Test Case", "T1", "Hours"),
        ("TC No.,Scenario", "T1", "Hours"),
        ("ID,Title", "T1", "Hours"),
        ("Case ID,Name", "T1", "Hours"),
        ("Scenario,Test Case ID", "Hours", "T1"),
        ("ID,Test Name", "Hours", ""),
    ],
)
def test_an_id_may_stand_beside_a_name_and_the_results_of_a_manual_run(load, header, named, title):
    rest = "User Input,Expected Result,Actual Result,Pass/Fail,Result,Tested By,Defect ID,Pre-conditions"
    (only,) = load(One=f"{header},{rest}\nT1,Hours,Open?,Monday,Sunday,Fail,x,Ana,B-1,none").values()
    assert (only.id, only.title, turns(only)) == (named, title, [("Open?", {"says": ("Monday",)})])


@pytest.mark.parametrize(
    ("section", "merged"), [("Billing", ""), ("Part 1", "A2:D2 A4:D4"), (",Billing", ""), (",Billing", "B2:D2 B4:D4")]
)
def test_section_rows_are_passed_over(load, section, merged):
    sets = load(merged, One=f"Test ID,Test Name,say,expect\n{section}\nT1,A,Hi\n{section}\nT2,B,Bye")
    assert {name: turns(each) for name, each in sets.items()} == {"T1": [("Hi", {})], "T2": [("Bye", {})]}


@pytest.mark.parametrize(("row", "merged"), [("Refunds", ""), (",Refunds", "B3:D3")])
def test_a_section_that_could_be_a_case_or_a_turn_is_named(load, row, merged):
    with pytest.warns(InputWarning, match=re.escape("section headings, and not tested: 'Refunds' (row 3)")):
        sets = load(merged, One=f"case,say,expect,never\nHours,Hi\n{row}\nOrder,Bye")
    assert [len(turns(each)) for each in sets.values()] == [1, 1]


def test_a_name_above_its_turns_is_a_case(load):
    assert turns(load("A2:B2", One="case,say\nHours\n,Open?")["Hours"]) == [("Open?", {})]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Test ID,Test Name,say\nT1,Unwritten\nT2,B,Hi", "the case 'T1' has nothing to say"),
        ("Test ID,Test Name,say\nT1,A,Hi\n,B,Bye", "row 3, column case: is empty beside 'B'"),
        ("Test ID,Case ID,say\n1,2,Hi", "means the same as 'Test ID'"),
        ("case,say,Result\na,Hi,Monday", "'Result': unknown column"),
        ("case,say,expect,Answer\na,Hi,x,y", "'Answer': unknown column"),
        ("case,say,Pass/Fail Criteria\na,Hi,x", "unknown column"),
    ],
)
def test_what_may_be_a_case_or_an_expectation_is_not_passed_over(load, rows, message):
    with pytest.raises(InputError, match=message):
        load(One=rows)


@pytest.mark.parametrize(
    ("value", "style", "shown"), [(12.5, "$#,##0", "$13"), (2.675, "0.00", "2.68"), (0.125, "0%", "13%")]
)
def test_a_number_is_rounded_as_a_spreadsheet_does_and_never_in_silence(load, value, style, shown):
    with pytest.warns(InputWarning, match=f"row 2, column expect: holds .*5, but shows {re.escape(shown)}, "):
        sets = load(formats={"C2": (value, style), "D2": (1.5, "0")}, One="case,say,expect,notes\na,Hi")
    assert turns(sets["a"]) == [("Hi", {"says": (shown,)})]


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.1 + 0.2, "0.00", "0.30"),
        (0.07, "0%", "7%"),
        (0.155, "0.0#%", "15.5%"),
        (1200, "$#,###", "$1200"),
        (-12, "$#,##0.00", "-$12.00"),
        (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
        (12500, '#,##0,"K"', "12500"),
        (0.5, "# ?/?", "0.5"),
    ],
)
def test_a_format_keeps_the_numbers_value(load, value, style, shown):
    assert turns(load(formats={"B2": (value, style)}, One="case,say\na")["a"]) == [(shown, {})]
