"""Turns from timing alone. Times are (start, end) in seconds."""

from voicerig.audit.floor import moves_in
from voicerig.audit.sounds import Keyed, Sounds
from voicerig.model.record import Sound, Span


def moves(caller, agent, keyed=()):
    sounds = [[Sound(start_s=start, end_s=end) for start, end in side] for side in (caller, agent)]
    return [
        (
            (move.span.start_s, move.span.end_s) if move.said else None,
            [run[0].start_s for run in move.overlap],
            [run[0].start_s for run in move.replies],
        )
        for move in moves_in(Sounds(sounds[0], list(keyed), sounds[1]))
    ]


def test_a_pause_in_the_callers_turn_does_not_end_it():
    assert moves([(4, 6), (8, 9)], [(0, 3), (10, 12)]) == [(None, [], [0]), ((4, 9), [], [10])]


def test_a_quick_yes_between_two_sentences_is_a_turn():
    assert moves([(3.1, 3.4)], [(0, 3), (3.9, 6)]) == [(None, [], [0]), ((3.1, 3.4), [], [3.9])]


def test_humming_along_is_no_turn():
    assert moves([(2, 2.4)], [(0, 6)]) == [(None, [], [0])]


def test_an_agent_that_starts_in_the_middle_of_a_turn_cuts_in():
    assert moves([(4, 9)], [(0, 3), (7, 11)]) == [(None, [], [0]), ((4, 9), [7], [])]


def test_a_caller_who_breaks_in_is_not_cut_in_on():
    assert moves([(2, 7)], [(0, 3), (3.5, 5), (8, 9)]) == [(None, [], [0]), ((2, 7), [], [8])]


def test_neither_is_one_who_starts_together_with_the_agent():
    assert moves([(4, 6), (7, 9)], [(0, 3), (6.7, 7.4), (10, 12)]) == [
        (None, [], [0]),
        ((4, 6), [], [6.7]),
        ((7, 9), [], [10]),
    ]


def test_a_caller_who_asks_again_after_a_long_silence_has_two_turns():
    assert moves([(4, 6), (12, 13)], [(0, 3), (14, 15)]) == [(None, [], [0]), ((4, 6), [], []), ((12, 13), [], [14])]


def test_keys_are_a_turn():
    keyed = [Keyed("1234", Span(start_s=5, end_s=9))]
    assert moves([], [(0, 3), (10, 12)], keyed) == [(None, [], [0]), ((5, 9), [], [10])]
