from voicerig.connections.tool_trace import ToolTrace
from voicerig.model.record import ToolCall

FIND = ToolCall(name="find")


def test_a_call_that_ends_in_a_later_turn_belongs_to_the_turn_that_began_it():
    trace = ToolTrace()
    trace.report(FIND, None)
    assert trace.take() == (FIND,)
    trace.report(FIND, "1")
    trace.report(FIND, "1", ended=True)
    assert trace.take() == ()


def test_an_id_that_is_used_again_is_a_new_call():
    trace = ToolTrace()
    for _ in range(2):
        trace.report(FIND, "1")
        trace.report(FIND, "1", ended=True)
    assert trace.take() == (FIND, FIND)
