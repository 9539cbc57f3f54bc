"""A GitHub on loopback, held to GitHub's published OpenAPI description."""

import base64
import hashlib
import json
import re
import secrets
import threading
import time
import traceback
from functools import cache
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from support.github_description import find_operation, shaped
from support.github_http import git_backend, make_server
from support.github_operations import Operations, RefusalError, found
from support.github_state import BOT, NAME, OWNER, locked, timestamp

_GIT_PATH = f"/{OWNER}/{NAME}.git"


@cache
def _key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class FakeGitHub(Operations):
    """Serves `acme/shop` from a bare repository. Leaving it fails if there are `violations`.

    Where: `api_url`, `git_url`, `bare`.
    Credentials: `token` (of `robot`, who can write), `app_id`, `app_key`, `issued_tokens`,
    `expire_tokens()`. The App acts as `orchestrator[bot]`.
    People: `maintainer` can write and `stranger` can read.
    Issues: `open_issue`, `label`, `unlabel`, `edit_issue`, `close_issue`, `comment`,
    `delete_comment`, `comments`, `lagging_events`.
    Pull requests: `pulls`, `review`, `set_check`, `set_status`, `merge`, `close_pull`.
    Traffic: `page_size`, `down`, `before`, `after`, and `requests`, the (method, path, status) of
    each API request. The status is None if the connection was dropped. Paths, there and for hooks,
    have no prefix and no query: `/repos/acme/shop/pulls`, `/graphql`.
    """

    def __init__(self, bare):
        super().__init__(bare)
        self._server = make_server(self._answer)
        self._origin = f"http://127.0.0.1:{self._server.server_port}"
        self._web = f"{self._origin}/{OWNER}/{NAME}"
        self.api_url = f"{self._origin}/api/v3"
        self.git_url = self._origin + _GIT_PATH
        self.token = f"ghp_{secrets.token_hex(18)}"
        # Never the same twice, since clients cache credentials by these for the whole process.
        self.app_id = 1 + secrets.randbelow(10**9)
        self._installation_id = self.app_id + 1
        self.issued_tokens = []
        self.requests = []
        self.violations = []
        self.page_size = 100
        self.down = False
        self._expiries = {}
        self._hooks = []

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        assert not self.violations, "\n".join(self.violations)

    @property
    def app_key(self):
        return _key().private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()

    def expire_tokens(self):
        self._expiries.clear()

    def before(self, method, path_regex, action):
        """Once, before the next matching API request is handled.

        `action` is a callable, "drop", "rate_limit" or "secondary_rate_limit".
        """
        self._hooks.append(("before", method, path_regex, action))

    def after(self, method, path_regex, action):
        """Like `before`, but once the state has changed, and ahead of the reply."""
        self._hooks.append(("after", method, path_regex, action))

    def apps_get_repo_installation(self, call):
        facts = {"id": self._installation_id, "app_id": self.app_id, "app_slug": "orchestrator"}
        return shaped("installation", **facts)

    def apps_create_installation_access_token(self, call, installation_id):
        found(installation_id == self._installation_id)
        token = f"ghs_{secrets.token_hex(18)}"
        self.issued_tokens.append(token)
        self._expiries[token] = expiry = time.time() + 3600
        return {"token": token, "expires_at": timestamp(expiry)}

    def _login(self, token):
        if token == self.token:
            return "robot"
        return BOT if self._expiries.get(token, 0) > time.time() else None

    def _is_app(self, token):
        try:
            options = {"require": ["exp", "iat", "iss"]}
            claims = jwt.decode(token, _key().public_key(), ["RS256"], options=options)
        except jwt.InvalidTokenError:
            return False
        return str(claims["iss"]) == str(self.app_id) and claims["exp"] <= time.time() + 600

    def _answer(self, request):
        try:
            is_git = request.path.startswith(f"{_GIT_PATH}/")
            return self._answer_git(request) if is_git else self._answer_api(request)
        except Exception:
            self.violations.append(traceback.format_exc())
            return 500, {}, b""

    def _answer_git(self, request):
        if self.down:
            return 503, {}, b""
        scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
        pair = base64.b64decode(encoded).decode() if scheme.lower() == "basic" else ""
        name, _, token = pair.partition(":")
        if name != "x-access-token" or not (login := self._login(token)):
            return 401, {"WWW-Authenticate": 'Basic realm="GitHub"'}, b""
        path = request.path.removeprefix(_GIT_PATH)
        return git_backend(request, self.bare, path, login, self._git_environment)

    def _answer_api(self, request):
        is_graphql = (request.method, request.path) == ("POST", "/api/graphql")
        path = request.path.removeprefix("/api" if is_graphql else "/api/v3")
        operation = find_operation(request.method, path) if path != request.path else None
        try:
            self._run_hook("before", request.method, path)
            if self.down:
                raise RefusalError(503, "Service Unavailable")
            try:
                status, headers, body = self._handle(request, operation, is_graphql)
            finally:
                self._run_hook("after", request.method, path)
        except RefusalError as refusal:
            status, headers, body = refusal.status, refusal.headers, refusal.body
        if operation and status:
            self.violations += operation.reply_faults(status, body)
        content = json.dumps(body).encode()
        headers["Content-Type"] = "application/json; charset=utf-8"
        if (request.method, status) == ("GET", 200):
            headers["ETag"] = f'W/"{hashlib.sha256(content).hexdigest()}"'
            headers["Cache-Control"] = "private, max-age=60"
            headers["Vary"] = "Accept, Authorization"
            if request.headers["If-None-Match"] == headers["ETag"]:
                status, content = 304, b""
        self.requests.append((request.method, path, status))
        return status and (status, headers, content)

    def _run_hook(self, moment, method, path):
        with self._lock:
            due = [h for h in self._hooks if h[:2] == (moment, method) and re.search(h[2], path)]
            if not due:
                return
            self._hooks.remove(due[0])
        match due[0][3]:
            case "drop":
                raise RefusalError(None, "Dropped")
            case "rate_limit":
                headers = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + 1}
                raise RefusalError(403, "API rate limit exceeded", headers)
            case "secondary_rate_limit":
                message = "You have exceeded a secondary rate limit"
                raise RefusalError(429, message, {"Retry-After": 1})
            case action:
                action()

    @locked
    def _handle(self, request, operation, is_graphql):
        query = dict(parse_qsl(request.query, keep_blank_values=True))
        body = json.loads(request.content) if request.content else None
        handler = operation and getattr(self, re.sub("[/-]", "_", operation.id), None)
        if not handler and not is_graphql:
            self.violations.append(f"{request.method} {request.path} is not served")
            raise RefusalError(404, "Not Found")
        if operation and (faults := operation.request_faults(query, body)):
            self.violations += faults
            raise RefusalError(422, "Invalid request")
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        for_app = operation and operation.id.startswith("apps/")
        login = (self._is_app(token) and BOT) if for_app else self._login(token)
        if not login or scheme.lower() not in ("token", "bearer"):
            raise RefusalError(401, "Bad credentials")
        if is_graphql:
            return 200, {}, self._graphql(body)
        variables = dict(operation.variables)
        repository = variables.pop("owner", OWNER), variables.pop("repo", NAME)
        found(tuple(map(str.lower, repository)) == (OWNER, NAME))
        reply = handler(SimpleNamespace(query=query, body=body, login=login), **variables)
        return 201 if request.method == "POST" else 200, *self._page(request.path, query, reply)

    def _page(self, path, query, reply):
        if isinstance(reply, dict):
            for key in reply.keys() & {"check_runs", "statuses"}:
                headers, items = self._page(path, query, reply[key])
                return headers, reply | {key: items}
            return {}, reply
        size, page = min(int(query.get("per_page", 30)), self.page_size), int(query.get("page", 1))
        last = -(-len(reply) // size)
        pages = {"prev": page - 1, "first": 1} if page > 1 else {}
        pages |= {"next": page + 1, "last": last} if page < last else {}
        links = ", ".join(
            f'<{self._origin}{path}?{urlencode(query | {"page": number})}>; rel="{relation}"'
            for relation, number in pages.items()
        )
        return {"Link": links} if links else {}, reply[(page - 1) * size : page * size]

    def _graphql(self, body):
        assert re.search(r"(?s)repository\s*\(.*issue\s*\(.*lastEditedAt", body["query"]), body
        asked = body["variables"]
        ours = (asked["owner"].lower(), asked["name"].lower()) == (OWNER, NAME)
        issue = self._issues.get(asked["number"])
        if ours and issue and "head" not in issue:
            return {"data": {"repository": {"issue": {"lastEditedAt": issue["edited_at"]}}}}
        error = {"type": "NOT_FOUND", "message": "Could not resolve to an Issue."}
        return {"data": {"repository": {"issue": None} if ours else None}, "errors": [error]}
