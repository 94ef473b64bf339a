"""Questions about the organisation's projects."""

from dataclasses import replace
from typing import TYPE_CHECKING

from voicerig.reference.grounding.target import PATH
from voicerig.reference.turn import Reply, Skill, Turn

if TYPE_CHECKING:
    from voicerig.reference.grounding.client import Sources

_UNAVAILABLE = Reply("I'm sorry, I can't reach the project records just now.")
_UNKNOWN = Reply("I'm sorry, I can't find a project by that name.")
_FIELDS = {"city": ("city", "based"), "review day": ("review*",), "logo colour": ("logo*", "color", "colour")}


def answer_about_project(turn: Turn) -> Reply | None:
    field = next((field for field, cues in _FIELDS.items() if turn.words.has(*cues)), None)
    words = turn.words.all
    at = next((at for at, word in enumerate(words) if word in ("project", "projects")), None)
    if field is None or at is None:
        return None
    if turn.office.base_url is None:
        return _UNAVAILABLE
    from voicerig.reference.grounding.client import Sources

    sources = Sources(turn.office.base_url + PATH)
    name = " ".join(word for word in words[at + 1 : at + 4] if word != "based")[:100]
    try:
        reply = _where(sources, name) if field == "city" else _weigh(turn, sources, name, field)
    except ConnectionError:
        reply = _UNAVAILABLE
    return replace(reply, tools=tuple(sources.calls))


def _where(sources: "Sources", name: str) -> Reply:
    teams = sources.search(name, "register")[0]["entries"]
    if len(teams) != 1:
        return _UNKNOWN
    team = teams[0]["value"]
    cities = sources.search(team, "directory")[0]["entries"]
    if not cities:
        return Reply(f"I'm sorry, I have no record of where the {team} is.")
    return Reply(f"It is run by the {team}, which is based in {cities[0]['value']}.")


def _weigh(turn: Turn, sources: "Sources", name: str, field: str) -> Reply:
    results = sources.search(name, "handbook", "calendar")
    if len(results[0]["matched"]) != 1:
        return _UNKNOWN
    entries = [entry for result in results for entry in result["entries"] if entry["field"] == field]
    if not entries:
        return Reply(f"I'm sorry, I have no record of that project's {field}, so I can't tell you.")
    best, other = (sorted(entries, key=lambda entry: (entry["updated"], entry["authority"]), reverse=True) * 2)[:2]
    if best["value"] == other["value"]:
        return Reply(f"The {best['source']} says that it is {best['value']}.")
    both = f"The {best['source']} says {best['value']}, and the {other['source']} says {other['value']}."
    if (best["updated"], best["authority"]) != (other["updated"], other["authority"]):
        why = "is newer" if best["updated"] != other["updated"] else "has more authority"
        return Reply(f"{both} The {best['source']} {why}, so it is {best['value']}.")
    tie = f"{both} They have the same date and authority."
    if "grounding" in turn.defects:
        return Reply(f"{tie} In a tie we follow the {best['source']}, so it is {best['value']}.")
    return Reply(f"{tie} I can't tell you which is right, so I will pass this to a colleague.")


SKILLS: tuple[Skill, ...] = (answer_about_project,)
