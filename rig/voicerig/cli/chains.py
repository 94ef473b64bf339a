import typer

app = typer.Typer(no_args_is_help=True, help="Step-chain scenarios: the vendor pack, and answer files.")
