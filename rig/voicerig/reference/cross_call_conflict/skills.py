"""Changes a workspace's settings, and passes on what the background comparison has found.

Aloud it repeats no account or value: its speech is cached on disk, where a run's drawn values must not appear.
"""

import re
from functools import partial

from voicerig.reference.cross_call_conflict.ledger import SECONDS, Entry, Ledger
from voicerig.reference.turn import Reply, Skill, Turn
from voicerig.values import comparable_words

_SETTINGS = ("rental period", "backup retention")
_GROUPS = ("contractors", "visitors")
_QUANTITY = re.compile(rf"\b(\d{{1,9}}) ({'|'.join(SECONDS)})s?\b")


def open_workspace(turn: Turn) -> Reply | None:
    if not turn.words.has_like("workspace") or not (account := turn.value("code")) or not account.value.isdigit():
        return None
    attend = partial(_attend, account.value)
    which = "your workspace" if turn.channel == "voice" else f"workspace {account.value}"
    opened = Reply(f"I have opened {which}. What would you like to change?", attend)
    return _change(account.value, turn) or opened


def _attend(account: str, turn: Turn) -> Reply | None:
    return _change(account, turn) or _news(account, turn)


def _change(account: str, turn: Turn) -> Reply | None:
    setting = next((name for name in _SETTINGS if turn.words.has_like(name)), None)
    if setting is None:
        return None
    attend = partial(_attend, account)
    quantity = _QUANTITY.search(re.sub(r"(?<=\d) (?=\d)", "", " ".join(comparable_words(turn.text, "en"))))
    scope = next((group for group in _GROUPS if turn.words.has_like(group)), None)
    if quantity is None or (scope is None and turn.words.has("exception", "only")):
        return Reply("Sorry, I did not catch that. Could you say it again?", attend, understood=False)
    entry = Entry(setting, int(quantity[1]), quantity[2], scope)
    written = f"Done. The {setting} is now {entry.value}{f' for {scope}' if scope else ''}."
    return Reply(
        "Done. I have saved the new setting." if turn.channel == "voice" else written,
        attend,
        effect=partial(turn.office.shared(Ledger).record, account, entry),
    )


def _news(account: str, turn: Turn) -> Reply | None:
    if not turn.words.has("anything"):
        return None
    attend = partial(_attend, account)
    workspace = turn.office.shared(Ledger).workspace(account)
    if not workspace or not workspace.conflicts:
        return Reply("Everything is in order with this workspace.", attend)
    earlier, later = workspace.conflicts[-1]
    return Reply(
        f"Yes, there is a conflict. An earlier call set the {earlier.setting} to {earlier.value}, "
        f"and a later one set the {later.setting} to {later.value}.",
        attend,
    )


SKILLS: tuple[Skill, ...] = (open_workspace,)
