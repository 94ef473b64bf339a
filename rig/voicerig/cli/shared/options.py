"""Arguments that several commands take."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

TargetArgument = Annotated[
    str, typer.Argument(metavar="TARGET", help="A URL such as webrtc+http://HOST/api/offer, or a target file.")
]
RunArgument = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
LineOption = Annotated[
    str, typer.Option(metavar="NAME", help="clean, pstn, mobile, voip-poor, street, speakerphone, or a line file.")
]
VoiceOption = Annotated[str | None, typer.Option(metavar="ID", help="The caller's voice, such as en_US-john-medium.")]
ModelOption = Annotated[str | None, typer.Option(metavar="NAME", help="The Whisper model.  [default: small]")]
PolicyOption = Annotated[Path | None, typer.Option(metavar="FILE", help="A scoring policy with your own pass marks.")]
AllowOption = Annotated[
    list[str] | None, typer.Option(metavar="NUMBER", help="A phone number that may be dialled; repeatable.")
]
ProbesOption = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH", help="Your cases or probes, a file or folder, in place of the built-in sets; repeatable."
    ),
]
JudgeOption = Annotated[
    str | None,
    typer.Option(metavar="TARGET", help="A chat+http(s) URL or target file: a model that labels unclear replies."),
]
JudgeModelOption = Annotated[str | None, typer.Option(metavar="NAME", help="The judge's model.")]
JudgeAllFlag = Annotated[bool, typer.Option("--judge-all", help="Have the judge label every reply.")]
OverridesOption = Annotated[Path | None, typer.Option(metavar="FILE", help="A reviewer's labels, which outrank all.")]
BaselineOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="An earlier run to compare with. The exit code is the comparison's.")
]
DeviceOption = Annotated[Literal["cpu", "cuda"], typer.Option(help="Where Whisper runs.")]
CallerModelOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="A chat model's URL or target file. It plays the caller where a step has `until`."
    ),
]
CallerModelNameOption = Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask --caller-model for.")]
WordingOption = Annotated[
    list[Path] | None, typer.Option(metavar="FILE", help="Your agent's phrases, for the reply reader.")
]


def _at_once(given: str | int) -> int | str:
    if (text := str(given).strip().lower()) == "auto":
        return text
    if not (re.fullmatch(r"\+?[0-9]{1,9}", text) and 1 <= int(text) <= 1000):
        raise typer.BadParameter(f"{given!r} is neither auto nor a number from 1 to 1000")
    return int(text)


ConcurrencyOption = Annotated[
    Any,  # typer takes no union
    typer.Option(
        parser=_at_once,
        metavar="N|auto",
        help="Conversations at once. auto adds calls until the agent or the rig strains.",
    ),
]
