import typer

app = typer.Typer(no_args_is_help=True, help="Corpora and floors of the guardrail suite.")
