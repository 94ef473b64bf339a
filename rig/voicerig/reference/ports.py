"""The agent's ports. They are taken before the models load, so that a busy one is reported at once."""

import os
import socket
from contextlib import ExitStack

from voicerig.errors import SetupError

HOST = "127.0.0.1"
_TRIES_FOR_A_FREE_PORT = 20


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise _refusal(port, "--port", error) from error


class SipPort:
    """One number on both TCP and UDP, held until the SIP stack, which opens its own sockets, is about to start."""

    def __init__(self, port: int) -> None:
        for tries_left in reversed(range(1 if port else _TRIES_FOR_A_FREE_PORT)):
            with ExitStack() as sockets:
                try:
                    self.number: int = sockets.enter_context(socket.create_server((HOST, port))).getsockname()[1]
                    sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind((HOST, self.number))
                except OSError as error:
                    if not tries_left:
                        raise _refusal(port, "--sip-port", error) from error
                else:
                    self._sockets = sockets.pop_all()
                    return

    @property
    def url(self) -> str:
        return f"sip:agent@{HOST}:{self.number}"

    def release(self) -> None:
        self._sockets.close()


def _refusal(port: int, option: str, error: OSError) -> SetupError:
    reason = os.strerror(error.errno) if error.errno else str(error)
    return SetupError(f"cannot listen on {HOST}:{port}: {reason}. Choose another {option}, or 0 for any")
