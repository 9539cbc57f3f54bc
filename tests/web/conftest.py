import json
import threading
from contextlib import ExitStack

import httpx2
import pytest

from orchestrator.web.application import address_of, create_app, listen, make_server
from support import wait_until

TOKEN = "a-token-for-tests"


class Site:
    """A real uvicorn on loopback. Its one configured repository is `shop`."""

    token = TOKEN

    def __init__(self, world, stack):
        location = json.dumps(str(world.repo))
        (world.folder / "orchestrator.toml").write_text(f"[repos.shop]\nlocation = {location}\n")
        self.service = stack.enter_context(world.service())
        listener = stack.enter_context(listen("127.0.0.1", 0))
        self.url, self.port = address_of(listener), listener.getsockname()[1]
        server = make_server(create_app(self.service, TOKEN))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        wait_until(lambda: server.started, "the server")

        def client(**headers):
            # Plain HTTP needs no certificates, and loading them takes longer than most tests.
            made = httpx2.Client(
                base_url=self.url, headers=headers, trust_env=False, verify=False, timeout=30
            )
            return stack.enter_context(made)

        self.api = client(authorization=f"Bearer {TOKEN}")
        self.stranger = client()
        self.browser = client(accept="text/html", origin=self.url)
        self.browser.post("/sign-in", data={"token": TOKEN})

    def enqueue(self, ticket_id="t", markdown="# Mend the answer", repo="shop"):
        ticket = {"id": ticket_id, "repo": repo, "markdown": markdown}
        return self.api.post("/api/tickets", json=ticket)

    def state(self, ticket_id="t"):
        return self.service.queries.ticket(ticket_id).state


@pytest.fixture
def site(world):
    with ExitStack() as stack:
        yield Site(world, stack)
