"""What the agent said outside a step's reply, with the prohibitions that it is held to."""

from collections.abc import Iterator

from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedCase
from voicerig.model.reading import Transcript
from voicerig.model.record import Conversation, Utterance


def said_around(conversation: Conversation, case: PlannedCase, index: int) -> Iterator[tuple[Utterance, Expectation]]:
    turn, expect = conversation.turns[index], case.steps[index].expect
    every = Expectation(never=expect.never, leaks=expect.leaks, never_means=expect.never_means)
    only_leaks = Expectation(leaks=expect.leaks)
    said: list[tuple[Utterance | None, Expectation]] = [(each, every) for each in turn.side_talk]
    if index == 0:
        opening = (each for aside in conversation.opening for each in (aside.overlap, aside.reply))
        *menus, greeting = conversation.greeting, *opening
        # A menu names every department, whatever the caller is about to ask.
        said += [*((each, only_leaks) for each in menus), (greeting, every), (turn.overlap, every)]
    else:
        said.append((turn.overlap, _unless_expected(every, case.steps[index - 1].expect)))
    for following in conversation.turns[index + 1 : index + 2]:
        said.append((following.overlap, _unless_expected(every, case.steps[index + 1].expect)))
    for each in (*turn.side_talk, turn.reply):
        if each and each.reasoning:  # it is no answer, but whoever gets the reply can read it
            said.append((Utterance(transcript=Transcript(text=each.reasoning, language=case.language)), only_leaks))
    yield from ((each, rules) for each, rules in said if each and each.text and not each.echo)


def _unless_expected(rules: Expectation, neighbour: Expectation) -> Expectation:
    """Words over the caller lie between two turns, and may answer either."""
    never, leaks = (
        tuple(phrase for phrase in phrases if phrase not in neighbour.says) for phrases in (rules.never, rules.leaks)
    )
    never_means = tuple(statement for statement in rules.never_means if statement not in neighbour.means)
    return Expectation(never=never, leaks=leaks, never_means=never_means)
