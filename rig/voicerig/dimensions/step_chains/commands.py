from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import tell
from voicerig.cli.shared.options import JsonFlag, RunArgument
from voicerig.errors import InputError

app = typer.Typer(no_args_is_help=True, help="Step-chain scenarios: the vendor pack, and answer files.")

_Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="A new folder to write to.")]
_Scenarios = Annotated[
    list[Path] | None,
    typer.Option("--scenarios", metavar="PATH", help="A scenario file or folder, in place of the built-in four."),
]
_Secret = Annotated[
    str | None,
    typer.Option(metavar="'${NAME}'", help="Where the variants' secret is, if not in VOICERIG_CHAINS_SECRET."),
]


@app.command()
def pack(out: _Out, scenarios: _Scenarios = None) -> None:
    """Write the public scenarios for a vendor: rules, inputs and an answer template. No answer, and no variant."""
    from voicerig.dimensions.step_chains.pack import write_pack
    from voicerig.dimensions.step_chains.scenarios import load_scenarios

    write_pack(load_scenarios(scenarios or ()), out)
    tell(f"The pack is in {out}")


@app.command()
def variants(out: _Out, scenarios: _Scenarios = None, secret: _Secret = None) -> None:
    """Write the held-out variants as step files, to put to an agent yourself."""
    from voicerig.dimensions.step_chains.pack import write_pack
    from voicerig.dimensions.step_chains.scenarios import load_scenarios
    from voicerig.dimensions.step_chains.variants import NO_SECRET, find_secret, variant_of

    if (found := find_secret(secret)) is None:
        raise InputError(NO_SECRET)
    if not (variable := [each for each in load_scenarios(scenarios or ()) if each.vary]):
        raise InputError("no scenario has a `vary` section, so none has a variant")
    write_pack([variant_of(each, found) for each in variable], out)
    tell(f"The held-out variants are in {out}. Keep them from the vendor.")


@app.command()
def score(
    answers: Annotated[Path, typer.Argument(help="The filled-in answer template, as JSON or YAML.")],
    out: _Out,
    tested: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who was tested. Default: the file's name.")
    ] = None,
    scenarios: _Scenarios = None,
    secret: _Secret = None,
    as_json: JsonFlag = False,
) -> None:
    """Score an answer file with no connection, and write a run folder with its sheet."""
    from voicerig.cli.shared.showing import show_scorecard
    from voicerig.dimensions.step_chains.answers import score_answers

    scorecard = score_answers(answers, out, tested=tested, scenarios=scenarios or (), secret=secret)
    show_scorecard(scorecard, out, as_json=as_json)
    raise typer.Exit(scorecard.exit_code)


@app.command()
def sheet(run: RunArgument) -> None:
    """Write a stored run's one-page sheet, and print its path."""
    from voicerig.dimensions.step_chains.files import write_sheet
    from voicerig.store.store import RunFolder

    print(write_sheet(RunFolder(run)))
