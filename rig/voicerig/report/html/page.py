"""The page, piece by piece.

- All that came from a run is escaped text. Only the package's own style sheet and script are markup.
- The Content-Security-Policy admits those two by their hashes, and nothing from a network.
"""

import base64
import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from voicerig.model.comparison import Comparison
from voicerig.model.record import Record
from voicerig.model.verdict import Scorecard
from voicerig.report.goals import goals_line
from voicerig.report.html import outline
from voicerig.report.html.latency import plots
from voicerig.report.html.recording import BARS, LANE_HEIGHT, Recording
from voicerig.report.html.remedies import finding_remedy
from voicerig.report.html.transcript import marked, shortened
from voicerig.report.terminal import shown

_PACKAGE = "voicerig.report.html"


def page(
    record: Record,
    scorecard: Scorecard,
    comparison: Comparison | None,
    recording_of: Callable[[outline.CallView], Recording | None],
    local_folders: Sequence[str],
) -> Iterator[str]:
    """`recording_of` is asked for one call at a time. `local_folders` are cut from the paths in the rig's messages."""

    def message(text: str) -> str:
        for folder in local_folders:
            text = text.replace(folder, "…/")
        return shortened(text)

    changes = {each.id: each for each in comparison.sets} if comparison else {}
    contents = outline.Outline(record, scorecard)
    return (
        environment()
        .get_template("page.html")
        .generate(
            manifest=record.manifest,
            scorecard=scorecard,
            comparison=comparison,
            changes=changes,
            new_failures={name for name, each in changes.items() if each.change == "new_failure"},
            outline=contents,
            plots=plots(contents),
            recording_of=recording_of,
            message=message,
            budgets=outline,
        )
    )


@cache
def environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(_PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "anchor": lambda name: quote(name, safe="", errors="replace"),
        "clock": lambda seconds: f"{int(seconds // 60)}:{int(seconds % 60):02}",
        "counted": lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}",
        "figure": shown,
        "marked": marked,
        "ms": lambda ms: f"{ms:,}\N{NO-BREAK SPACE}ms",
        "of": lambda part, whole: f"{min(max(part / whole, 0), 1):.2%}",
        "shortened": shortened,
        "spaced": lambda name: name.replace("_", " "),
    }
    style, script = (files(_PACKAGE).joinpath(name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    environment.globals |= {
        "style": Markup(style),
        "script": Markup(script),
        "policy": (
            f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
            "media-src data: file: 'self'; img-src data:; base-uri 'none'; form-action 'none'"
        ),
        "goals_line": goals_line,
        "finding_remedy": finding_remedy,
        "bars": BARS,
        "lane_height": LANE_HEIGHT,
    }
    return environment


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
