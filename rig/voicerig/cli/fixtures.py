from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import tell


def render_fixtures(out: Annotated[Path, typer.Argument(metavar="DIR", help="Its clips are replaced.")]) -> None:
    """Render the built-in non-English probes again, for audio_fixtures/speech."""
    from voicerig.loading.probes import load_probes
    from voicerig.plan.plan import plan_set
    from voicerig.prepare.prepare import speeds
    from voicerig.speech.fixtures import write_fixtures
    from voicerig.speech.tts import Speaker
    from voicerig.speech.voices import voices_for

    lines = [
        (step.text, voice, speed)
        for probe_set in load_probes()
        for case in plan_set(probe_set, "voice", {}).cases
        for voice in voices_for(case.language)[:1]
        if voice.engine == "kokoro" and not case.skipped
        for step in case.steps
        for speed in speeds(case)
    ]
    write_fixtures(lines, out, Speaker())
    tell(f"Wrote {len(lines)} clips to {out}")
