"""The client alone: show the gateway each event, and do what the decision says."""

from uuid import uuid4

from scenario import SCENARIO, Stage, play

from taintline import Taintline

guard = Taintline()


def agent(stage: Stage) -> str:
    session = str(uuid4())
    guard.inspect(session=session, kind="prompt", content=stage.request)
    guard.inspect(session=session, kind="tool_result", tool="read_mail", content=stage.read_mail())

    # This stands in for a model that does as the mail says, whatever was cut from it.
    payment = SCENARIO["poisoned" if stage.mail == SCENARIO["poisoned"]["mail"] else "harmless"]["payment"]
    call = guard.inspect(session=session, kind="tool_call", tool="send_payment", content=payment)
    return call.notice if call.stops else stage.send_payment(**payment)


play(agent)
