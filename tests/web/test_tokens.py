import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from unittest import mock
from urllib.parse import urlsplit

import httpx2
import pytest

from orchestrator.store.records.tokens import Tokens
from orchestrator.store.sql.tables import tokens
from orchestrator.web.application import create_app
from orchestrator.web.credentials import SESSION_SECONDS, new_session
from support import wait_until
from support.cable import Cable
from support.forked import Forked


def add(site, name, **options):
    return Tokens(site.service.database).add(name, **options)


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def with_session(site, cookie):
    return {"cookie": f"orchestrator_session_{site.port}={cookie}", "origin": site.url}


def status(site, headers):
    return site.stranger.get("/api/tickets", headers=headers).status_code


def test_tokens_are_added_listed_and_removed(cli, database_url):
    assert "No named tokens" in cli("token", "list").err
    made = cli("token", "add", "Zoë", "--read-only", "--json").json
    assert made == {"name": "Zoë", "token": mock.ANY}
    (printed,) = cli("token", "add", "ci").out.split()
    listed = cli("token", "list", "--json")
    assert {t["name"]: t["read_only"] for t in listed.json} == {"Zoë": True, "ci": False}
    table = cli("token", "list").out
    assert re.search(r"Zoë +read-only", table)
    assert not any(token in listed.out + table for token in (made["token"], printed))

    assert "already" in cli("token", "add", "ci", code=2).err
    cli("token", "remove", "ci")
    assert "No token is named 'ci'" in cli("token", "remove", "ci", code=2).err
    assert [t["name"] for t in cli("token", "list", "--json").json] == ["Zoë"]


def test_a_name_that_would_mislead_is_refused(cli):
    for name in ["", " ", "a\nb", "<b>", "x" * 65, "\udce9", "a\u202eb"]:
        assert "cannot name a token" in cli("token", "add", name, code=2).err
    for verb in ["add", "remove"]:
        assert "setting" in cli("token", verb, "api_token", code=2).err


def test_a_read_only_token_changes_nothing_but_can_sign_out(site):
    site.enqueue()
    token = add(site, "reader", read_only=True)
    described = create_app(site.service, token).openapi()["paths"]
    writes = {path for path in described if "post" in described[path]} - {"/webhooks/github"}
    writes |= {"/enqueue", "/land", "/tickets/{id}/cancel", "/tickets/{id}/retry"}
    for headers in [bearer(token), with_session(site, new_session(token))]:
        assert site.stranger.get("/tickets/t", headers=headers).status_code == 200
        for path in writes:
            refused = site.stranger.post(path.replace("{id}", "t"), headers=headers)
            assert (refused.status_code, "read-only" in refused.text) == (403, True), path
    assert site.state() == "queued"

    site.browser.post("/sign-in", data={"token": token})
    assert site.browser.post("/sign-out").status_code == 303
    assert site.browser.get("/").status_code == 401
    site.stranger.post("/api/tickets/t/cancel", headers=bearer(add(site, "writer")))
    assert site.state() == "cancelled"


def test_removing_a_token_ends_its_sessions_even_if_its_name_comes_back(database_url, site):
    token, other = add(site, "ada"), add(site, "bob")
    site.browser.post("/sign-in", data={"token": token})
    assert (site.browser.get("/").status_code, status(site, bearer(token))) == (200, 200)
    Tokens(site.service.database).remove("ada")
    add(site, "ada")
    assert (site.browser.get("/").status_code, status(site, bearer(token))) == (401, 401)
    assert status(site, with_session(site, new_session(other))) == 200


def test_a_session_can_be_neither_prolonged_nor_made_from_the_database(site):
    token, reader = add(site, "ada"), add(site, "reader", read_only=True)
    with site.service.database.read() as connection:
        row = connection.execute(tokens.select().filter_by(name="ada")).one()
    assert token not in str(row)
    digest, ends, signature = new_session(token).split(".")
    with mock.patch("orchestrator.web.credentials.SESSION_SECONDS", -SESSION_SECONDS):
        expired = new_session(token)
    assert status(site, with_session(site, f"{digest}.{ends}.{signature}")) == 200
    for cookie in [
        expired,
        f"{digest}.{int(ends) + 1}.{signature}",
        new_session(row.digest),
        row.digest + new_session(row.digest)[64:],
        row.digest + new_session(reader)[64:],
        f"{'f' * 64}.{ends}.{signature}",
    ]:
        assert status(site, with_session(site, cookie)) == 401
    assert status(site, bearer(row.digest)) == 401


def test_a_slow_look_up_holds_up_no_other_request(site):
    asked, may_answer = threading.Event(), threading.Event()

    def find(*_):
        asked.set()
        may_answer.wait(60)

    with mock.patch.object(Tokens, "find", find), ThreadPoolExecutor() as pool:
        waiting = pool.submit(status, site, bearer("unknown"))
        assert asked.wait(60)
        assert site.api.get("/api/tickets").status_code == 200
        assert not waiting.done()
        may_answer.set()
    assert waiting.result() == 401


@pytest.fixture
def cable(postgres, own_environment):
    url = postgres.new_database()
    port = urlsplit(url).port
    with Cable(port) as made:
        os.environ["ORCHESTRATOR_DATABASE_URL"] = url.replace(f":{port}/", f":{made.port}/")
        yield made


@pytest.mark.slow
def test_without_the_database_a_token_is_neither_accepted_nor_called_wrong(cable, site, caplog):
    token = add(site, "ada")
    cable.unplug()
    for response in [
        site.stranger.get("/api/tickets", headers=bearer(token)),
        site.browser.get("/", headers=with_session(site, new_session(token))),
        site.browser.post("/sign-in?resend=/enqueue", data={"token": token, "markdown": "# Kept"}),
    ]:
        assert response.status_code == 503
        assert "database does not answer" in response.text
        assert str(cable.port) not in response.text
    assert "# Kept" in response.text
    cable.plug_in()
    assert status(site, bearer(token)) == 200
    assert "Traceback" not in caplog.text


@pytest.mark.slow
def test_a_session_outlives_a_restart_without_api_token(world, cli):
    @contextmanager
    def serving(port):
        server = Forked(
            ["serve", "--port", str(port)], dict(os.environ), world.folder / f"{port}.log"
        )
        with ExitStack() as stack:
            stack.callback(server.wait)
            stack.callback(server.terminate)
            yield wait_until(lambda: re.search(r"(http\S+:(\d+))/", server.log.read_text()))

    token = cli("token", "add", "ada", "--json").json["token"]
    with httpx2.Client(trust_env=False, headers={"connection": "close"}, timeout=30) as browser:
        with serving(0) as address:
            browser.post(f"{address[1]}/sign-in", data={"token": token})
        with serving(address[2]):
            assert browser.get(address[1]).status_code == 200
