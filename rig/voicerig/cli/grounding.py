import typer

app = typer.Typer(no_args_is_help=True, help="The invented organisation behind the grounding suite.")
