"""The stand-ins' HTTP server, and git's smart protocol."""

import subprocess
import threading
import weakref
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


class Loopback:
    """Has its address at once, and serves from when it is entered until it is left.

    `answer` turns a request into (status, headers, bytes), or into None to hang up.
    """

    def __init__(self, answer, tls=None):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(answer))
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        # A test may skip or fail before it enters this, and an unclosed socket would fail another.
        weakref.finalize(self, self._server.socket.close)
        self.address = f"127.0.0.1:{self._server.server_port}"
        self.origin = f"http://{self.address}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def _handler(answer):
    class Handler(BaseHTTPRequestHandler):
        def serve(self):
            path, _, query = self.path.partition("?")
            request = SimpleNamespace(method=self.command, path=path, query=query)
            with suppress(ConnectionError):
                request.headers, request.content = self.headers, self.read_content()
                if reply := answer(request):
                    self.write_reply(*reply)

        do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = serve

        def read(self, size):
            if len(content := self.rfile.read(size)) < size:
                raise ConnectionError("The client went away")
            return content

        def read_content(self):
            if self.headers["Transfer-Encoding"] != "chunked":
                return self.read(int(self.headers["Content-Length"] or 0))
            chunks = []
            while size := int(self.rfile.readline() or b"0", 16):
                chunks.append(self.read(size + 2)[:-2])
            self.rfile.readline()
            return b"".join(chunks)

        def write_reply(self, status, headers, content):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    return Handler


def git_backend(request, bare, path, login, environment):
    variables = environment | {
        "GIT_PROJECT_ROOT": str(bare),
        "GIT_HTTP_EXPORT_ALL": "1",
        "GIT_PROTOCOL": request.headers["Git-Protocol"] or "",
        "PATH_INFO": path,
        "QUERY_STRING": request.query,
        "REQUEST_METHOD": request.method,
        "REMOTE_USER": login,
        "CONTENT_TYPE": request.headers["Content-Type"] or "",
        "CONTENT_LENGTH": str(len(request.content)),
        "HTTP_CONTENT_ENCODING": request.headers["Content-Encoding"] or "",
    }
    command = ["git", "http-backend"]
    done = subprocess.run(command, input=request.content, capture_output=True, env=variables)
    head, _, content = done.stdout.partition(b"\r\n\r\n")
    headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
    return int(headers.pop("Status", "200").split()[0]), headers, content
