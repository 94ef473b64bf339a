from typing import Annotated

import typer

from voicerig.cli.shared.options import AllowOption, ModelOption


def doctor(
    target: Annotated[str | None, typer.Argument(metavar="[TARGET]", help="Also place one short call to it.")] = None,
    allow: AllowOption = None,
    model: ModelOption = None,
) -> None:
    """Check the models and a target, and say what to mend.

    Exits 2 if this machine is at fault, and 3 if the target is.
    """
    from voicerig.loading.targets import load_target
    from voicerig.report.terminal import printable
    from voicerig.run.doctor import Check, check_machine, check_target

    def shown(check: Check) -> bool:
        print(f"{'ok  ' if check.ok else 'FAIL'}  {check.name}: {printable(check.detail)}", flush=True)
        return check.ok

    loaded = load_target(target, allow or ()) if target else None
    needs_speech = loaded is None or loaded.channel == "voice"
    if needs_speech and False in [shown(check) for check in check_machine(model)]:
        raise typer.Exit(2)
    if loaded and False in [shown(check) for check in check_target(loaded, model)]:
        raise typer.Exit(3)
