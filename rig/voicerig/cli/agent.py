"""`voicerig agent`."""

import secrets
import signal
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json
from voicerig.errors import InputError
from voicerig.reference.defects import ALL_DEFECTS
from voicerig.reference.office import Office


def agent(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free port.")] = 7860,
    sip_port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Answer SIP too, on UDP and TCP; 0 picks a free port."),
    ] = None,
    defect: Annotated[
        list[str] | None,
        typer.Option(metavar="DIMENSION", help=f"Plant a defect; repeatable: {', '.join(ALL_DEFECTS)}."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Picks the wording of replies.")] = 0,
    write_target: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a target file for the text channel.")
    ] = None,
    ivr: Annotated[bool, typer.Option("--ivr", help="Put a keypad menu and an identity check in front.")] = False,
    text_only: Annotated[bool, typer.Option("--text-only", hidden=True)] = False,
    child: Annotated[bool, typer.Option("--child", hidden=True)] = False,
) -> None:
    """Serve the reference agent on 127.0.0.1, over WebRTC, Media Streams, chat completions and SIP."""
    office = Office(defect or (), seed, ivr=ivr)
    if text_only and sip_port is not None:
        raise InputError("--sip-port needs the voice, which --text-only leaves out")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if child:
            from voicerig.reference.process import become_child

            become_child()  # first, because a thread takes its priority from the one that starts it
        from voicerig.dimensions.grounding.organisation.server import hosted_routes
        from voicerig.reference import ports, server

        with ports.listen(port) as listener:
            held_for_sip = sip = None
            if sip_port is not None:
                from voicerig.connections.sip import require_stack

                require_stack()
                from voicerig.reference.sip import answering_sip

                held_for_sip = ports.SipPort(sip_port)
                sip = answering_sip(held_for_sip, office)
            office.base_url = server.base_url(listener)
            urls = server.urls(listener, held_for_sip)
            if write_target:
                _write_target(write_target, urls["chat"], office.base_url, ivr=ivr)
            app = server.build_app(office, hosted_routes, text_only=text_only)
            server.serve(app, listener, lambda: print_json(urls), sip)


def _write_target(path: Path, url: str, base_url: str, *, ivr: bool) -> None:
    import yaml

    from voicerig.reference.business import target_description
    from voicerig.reference.front_desk import CALLER, PREAMBLE

    secret = path.with_name(f"{path.name}.secret")
    description = target_description(url, base_url) | {"step_chains": {"secret_file": secret.name}}
    if ivr:
        description |= {"caller": CALLER, "preamble": PREAMBLE}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not secret.exists():
            secret.touch(mode=0o600)
            secret.write_text(secrets.token_hex(16), encoding="ascii")
        path.write_text(yaml.safe_dump(description, sort_keys=False), encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write the target file {path}: {error.strerror}") from error
