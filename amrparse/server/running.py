"""Listen on an address, and run the application there."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from amrparse.errors import AmrparseError
from amrparse.parser import Parser
from amrparse.server.app import LOCAL_HOSTS, make_app

_MAX_CONNECTIONS = 256


def listen(host: str, port: int) -> socket.socket:
    """Open the socket here, so that a port in use is reported before any model is loaded.

    Raises:
        AmrparseError: The address cannot be listened on.
    """
    if not host:  # A socket would take it for every address, and an unset variable gives it.
        raise AmrparseError("the host is empty; give an address such as 127.0.0.1")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # The second is for a name that cannot be encoded.
        cause = getattr(error, "strerror", None) or error
        raise AmrparseError(f"cannot listen on {host}, port {port}: {cause}") from None
    # asyncio sets this only on its own sockets. Without it, answers wait for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """Give the URL of the page."""
    return f"http://{_host(listener)}:{listener.getsockname()[1]}"


def run(parsers: Sequence[Parser], listener: socket.socket) -> None:
    """Answer requests until the process is interrupted."""
    is_local = ip_address(listener.getsockname()[0]).is_loopback
    app = make_app(parsers, hosts=(*LOCAL_HOSTS, _host(listener)) if is_local else ("*",))
    config = uvicorn.Config(app, log_level="warning", limit_concurrency=_MAX_CONNECTIONS)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _host(listener: socket.socket) -> str:
    host = listener.getsockname()[0]
    return f"[{host}]" if listener.family == socket.AF_INET6 else host
