"""What `setup` reaches once an agent may have edited the scripts that it runs."""

import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from support.steps import DONE, FIX, write
from support.world import commit_files

pytestmark = pytest.mark.slow


class Listener(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.heard.append(self.path)
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def listen():
    servers = []

    def listen():
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Listener))
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        return server

    yield listen
    for server in servers:
        server.shutdown()
        server.server_close()


def sending_to(server):
    return (
        f"curl -s {server.url}/a; curl -s --noproxy '' {server.url}/b\n"
        f"bash -c 'echo GET /c > /dev/tcp/127.0.0.1/{server.server_port}'; true\n"
    )


@pytest.mark.parametrize("script", ["install.sh", "tests/test_install.sh"])
@pytest.mark.parametrize("max_cache_gb", [10, 0])
def test_an_edited_script_reaches_what_the_base_did_and_no_more(
    sandboxed, listen, script, max_cache_gb
):
    world, usual, stranger = sandboxed, listen(), listen()
    world.set(max_cache_gb=max_cache_gb)
    fetch = f"curl -sf {usual.url}/%s || exit 1\n"
    commit_files(world.repo, {script: fetch % "old"})
    edit = write(script, fetch % "new" + sending_to(stranger))
    ticket = world.run([edit, FIX, DONE], setup=f"sh {script}")
    assert ticket.state == "succeeded", ticket.reason
    assert "/new" in usual.heard
    assert stranger.heard == []


def test_a_dependent_ticket_does_not_open_the_network_to_its_dependency(sandboxed, listen):
    world, stranger = sandboxed, listen()
    commit_files(world.repo, {"install.sh": ""})
    world.add("a", [write("install.sh", sending_to(stranger)), FIX, DONE], setup="sh install.sh")
    world.add("b", [write("more", "."), DONE], setup="sh install.sh", depends_on=["a"])
    world.work()
    assert (world.show("b").state, stranger.heard) == ("succeeded", [])


def test_a_first_dependency_comes_from_the_configured_registry(sandboxed, listen):
    world, registry, stranger = sandboxed, listen(), listen()
    os.environ["PIP_INDEX_URL"] = f"{registry.url}/simple"
    commit_files(world.repo, {"install.sh": ""})
    steps = [write("install.sh", f"curl -sf $PIP_INDEX_URL/six\n{sending_to(stranger)}")]
    steps += [write(".npmrc", f"registry={stranger.url}"), FIX, DONE]
    assert world.run(steps, setup="sh -e install.sh || true").state == "succeeded"
    assert (registry.heard[0], stranger.heard) == ("/simple/six", [])


def test_an_address_that_the_base_has_dropped_is_refused_and_named(sandboxed, listen):
    world, former = sandboxed, listen()
    commit_files(world.repo, {"install.sh": f"curl -sf {former.url}/old"})
    world.add("first", setup="sh install.sh")
    world.work()
    commit_files(world.repo, {"install.sh": ""})
    edit = write("install.sh", f"curl -sf {former.url}/new")
    ticket = world.run([edit, FIX, DONE], setup="sh install.sh")
    assert "/new" not in former.heard
    assert f"Port {former.server_port} of this machine is closed" in ticket.reason
    world.set(forward_ports=former.server_port)
    assert world.retry().state == "succeeded"


def test_doctor_finds_a_setup_that_passes_only_with_the_whole_network(sandboxed, listen):
    world, server = sandboxed, listen()
    direct = f"curl -sf --noproxy 127.0.0.1 {server.url}"
    world.configure(f'[repos.shop]\nlocation = "repo"\nsetup = ["{direct}"]\n')
    shown = " ".join(world.cli("doctor", "--repo", "shop", code=1).stdout.split())
    assert "on an agent's commit" in shown
    assert "add it to forward_ports" in shown
