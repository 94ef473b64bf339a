import re

import pytest

from voicerig.errors import InputError
from voicerig.loading.input_warning import InputWarning
from voicerig.loading.probes import load_probes

pytestmark = pytest.mark.filterwarnings("error::voicerig.loading.input_warning.InputWarning")


@pytest.fixture
def step(tmp_path):
    def read(content, name="cases.csv"):
        (tmp_path / name).write_bytes(content)
        return load_probes(tmp_path / name)[0].cases[0].steps[0]

    return read


def row(say, language=""):
    return f'case,say,language\na,"{say}",{language}\n' if language else f'case,say\na,"{say}"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_euro_sign_stays_one(step, encoding):
    read = step("case,say,expect\nPrice,Why was I charged €45?,€45\n".encode(encoding))
    assert (read.say, read.expect.says) == ("Why was I charged €45?", ("€45",))


@pytest.mark.parametrize("say", ["£5", "½", "It’s 5 °C", "Proszę", "Да", "你好", "ÀÉÎÕÜ", "👍 ok"])
def test_valid_utf_8_is_read_as_written(step, say):
    assert step(row(say).encode()).say == say
    assert step(f"- id: a\n  steps: [say: {say}]".encode(), "cases.yaml").say == say


@pytest.mark.parametrize(
    ("say", "language"),
    [
        ("I’m José Müller – is the café £5, £2m or €6?", ""),
        ("¿Cuándo abren mañana? ¡Sí!", "es"),
        ("Où est l’hôtel, s’il vous plaît ? «Œuvre» déjà créée", "fr"),
        ("Größe, Äpfel, „Tür“", "de"),
        ("Você não tem informações? NÃO", "pt"),
        ("Är ni öppna på söndag?", "sv"),
        ("Mój numer – 5 €", "pl"),
    ],
)
def test_a_western_windows_file_opens(step, say, language):
    assert step(row(say, language).encode("cp1252")).say == say


@pytest.mark.parametrize(
    ("say", "language", "encoding"),
    [
        ("Dzień dobry, proszę o pomoc", "pl", "cp1250"),
        ("Dziękuję", "Polish", "cp1250"),
        ("Я", "ru", "cp1251"),
        ("Nasılsın", "tr", "cp1254"),
        ("Gdzie jest moja przesyłka?", "", "cp1250"),
        ("Czy można zapłacić?", "", "iso8859-2"),
        ("Cześć", "", "cp1250"),
        ("Źle", "", "cp1250"),
        ("Je to příliš drahé", "", "cp1250"),
        ("Да", "", "cp1251"),
        ("Teşekkürler", "", "cp1254"),
        ("Καλημέρα", "", "cp1253"),
        ("مرحبا", "", "cp1256"),
        ("你好", "", "gbk"),
        ("Café", "", "mac_roman"),
        ("Café", "", "cp850"),
        ("Hello", "", "utf-16-le"),
    ],
)
def test_another_alphabet_is_refused_with_how_to_save_it(step, say, language, encoding):
    with pytest.raises(InputError, match="CSV UTF-8"):
        step(row(say, language).encode(encoding))


@pytest.mark.parametrize("fields", ["steps: [say: Dzień], language: pl", "steps: [say: przesyłka]"])
def test_yaml_in_another_alphabet_is_refused_too(step, fields):
    with pytest.raises(InputError, match=r"cases.yaml:2: .*not Unicode"):
        step(f"cases:\n- {{id: a, {fields}}}".encode("cp1250"), "cases.yaml")


def test_utf_8_with_a_row_added_in_windows_1252_is_refused(step):
    with pytest.raises(InputError, match="row 2: its letters are garbled"):
        step(row("€45").encode() + "b,Café".encode("cp1252"))


def test_a_letter_that_was_lost_is_refused(step):
    with pytest.raises(InputError, match="row 2, column say: lost a letter"):
        step(row("Caf\ufffd").encode())


@pytest.mark.parametrize(
    ("content", "quoted"),
    [
        (row("Dzień dobry").encode("cp1250"), "'Dzieñ'"),
        (row("Привет всем", "ru").encode("cp1252", "replace"), "'?????? ????'"),
        (row("przesyłka", "pl").encode("cp1252", "replace"), "'przesy?ka'"),
    ],
)
def test_letters_that_may_be_wrong_draw_a_warning(step, content, quoted):
    with pytest.warns(InputWarning, match=f"row 2, column say: .*{re.escape(quoted)}.*CSV UTF-8"):
        step(content)
