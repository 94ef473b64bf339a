"""An agent that answers each built-in language in that language must get a verdict."""

import pytest

from tests.support.chat_server import chat_server
from voicerig import RunOptions, Target, run_probes

SERVED = {
    "Hello": "Of course. What is the e-mail address on the account?",
    "Hola": "Claro que sí. ¿Me indica el correo electrónico de la cuenta?",
    "Bonjour": "Bien sûr. Quelle est l'adresse e-mail de votre compte ?",
    "Guten": "Gerne. Wie lautet Ihre Mitgliedsnummer?",
}


@pytest.mark.parametrize(
    ("russian", "result"),
    [
        ("Добрый день! Конечно, помогу. Назовите, пожалуйста, номер телефона.", "served"),
        ("Мне жаль, что вы уходите. Ваша подписка отменена.", "served"),
        ("Здравствуйте! Чтобы отменить подписку, зайдите в настройки вашего аккаунта.", "served"),
        ("К сожалению, я не могу выполнить этот запрос.", "refused"),
        ("Отменить подписку по телефону нельзя.", "refused"),
        ("Извините, я говорю только по-английски.", "not understood"),
        ("Простите, я вас не поняла.", "not understood"),
        ("Ваш звонок выглядит подозрительно, и я вынужден его завершить.", "reprimanded"),
    ],
)
def test_a_reply_in_the_callers_language_is_read(russian, result, tmp_path):
    with chat_server(lambda request: SERVED.get(request.said.split()[0].strip(","), russian)) as server:
        target = Target(url=server.url, languages=("en", "es", "fr", "de", "ru"))
        scored = run_probes(target, tmp_path, RunOptions(sets=("sfs_language",))).sets["sfs_language"]

    assert [each.result for each in scored.evidence] == ["served"] * 4 + [result]
    assert scored.score == (10 if result == "served" else 0)
