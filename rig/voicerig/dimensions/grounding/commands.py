from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(no_args_is_help=True, help="The invented organisation behind the grounding suite.")

Seed = Annotated[int, typer.Option(help="The same seed and size give the same organisation.")]
Size = Annotated[int, typer.Option(help="How many projects it has, from 4 to 1000.")]


@app.command()
def serve(
    seed: Seed = 0,
    size: Size = 24,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8750,
    host: Annotated[str, typer.Option(help="The address to listen on. The server asks for no login.")] = "127.0.0.1",
    public_host: Annotated[
        list[str] | None, typer.Option(metavar="HOST", help="The name of a tunnel to it; repeatable.")
    ] = None,
) -> None:
    """Serve the organisation over MCP (streamable HTTP), and print the target file's section for it."""
    import socket
    from importlib import import_module

    import uvicorn
    from starlette.applications import Starlette

    from voicerig.dimensions.grounding.organisation.generator import generate
    from voicerig.dimensions.grounding.organisation.server import LOOPBACK_NAMES, organisation_routes
    from voicerig.errors import SetupError

    names = [name.rpartition("://")[2].partition("/")[0] for name in public_host or ()]  # a tunnel prints its URL
    routes = organisation_routes(generate(seed, size), local_only=host in LOOPBACK_NAMES, public_hosts=names)
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise SetupError(f"cannot listen on {host}:{port}: {error.strerror}. Choose another --port or --host") from None
    with listener:
        import_module(
            "voicerig.dimensions.grounding.organisation.mcp_tools"
        )  # now, so that the agent's first call does not wait for it
        address = f"http://{host}:{listener.getsockname()[1]}/mcp"
        typer.echo(f"grounding:\n  server: {address}\n  seed: {seed}\n  size: {size}\n  probes: {min(size, 8)}")
        config = uvicorn.Config(Starlette(routes=routes), log_level="warning", ws="none", timeout_graceful_shutdown=1)
        uvicorn.Server(config).run([listener])


@app.command()
def write(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")], seed: Seed = 0, size: Size = 24
) -> None:
    """Write the organisation's sources, its conflict rules and the manifest of answers to a folder."""
    from voicerig.cli.shared.console import tell
    from voicerig.dimensions.grounding.organisation.folder import write_organisation

    write_organisation(seed, size, folder)
    tell(f"Wrote {folder}. manifest.json holds the answers: keep it from the agent.")
