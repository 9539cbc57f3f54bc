"""A connection to a loopback port that a test can unplug."""

import socket
import threading
from contextlib import suppress


class Cable:
    def __init__(self, to_port):
        self._to_port = to_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = [self._listener]
        self._plugged_in = True

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for end in self._sockets:
            _shut(end)
            end.close()

    def unplug(self):
        self._plugged_in = False
        for end in self._sockets[1:]:
            _shut(end)

    def plug_in(self):
        self._plugged_in = True

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.socket()
                self._sockets += [near, far]
                if not self._plugged_in or far.connect_ex(("127.0.0.1", self._to_port)):
                    _shut(near)
                    continue
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _shut(sink)


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
