"""Opens the listening socket, and sets up the uvicorn server that serves on it."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from orchestrator.domain.errors import InputError

_SHUTDOWN_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    """Returns a listening socket, or raises an `InputError` that says what to change.

    The socket is bound here because uvicorn would only log a failure and exit.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} on {host} is in use. Free it, or choose another with --port."
            ) from None
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."
        ) from None
    # asyncio sets TCP_NODELAY only on its own sockets. Without the option, each reply waits 40 ms
    # for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def make_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        access_log=False,  # the log would record the token in the sign-in link
        log_config=None,
        log_level="warning",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)
