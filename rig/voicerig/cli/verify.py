import typer

from voicerig.cli.shared.options import RunArgument


def verify(run: RunArgument) -> None:
    """Name every change to a stored run's audio, transcripts or scores. Exits 1 if there is one."""
    from voicerig.run.verify import verify_run
    from voicerig.store.store import RunFolder

    if problems := verify_run(run):
        print(*problems, sep="\n")
        raise typer.Exit(1)
    print(f"Intact. Fingerprint {RunFolder(run).scorecard().fingerprint}")
