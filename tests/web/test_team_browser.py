import pytest
from playwright.sync_api import expect

from orchestrator.store.records.tokens import Tokens
from support.http import Loopback
from support.steps import DONE, FIX, call

pytestmark = pytest.mark.slow


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    page.get_by_role("button", name="Sign in").click()


def test_signing_in_keeps_the_query_and_a_removed_token_is_signed_out(site, page):
    tokens = Tokens(site.service.database)
    address = f"{site.url}/tickets?state=queued&search=%C3%BCber+alles"
    page.goto(address)
    sign_in(page, tokens.add("ada", read_only=True))
    expect(page).to_have_url(address)
    tokens.remove("ada")
    page.reload()
    expect(page.get_by_label("Token")).to_be_visible()


def test_a_long_ticket_outlasts_an_ended_sign_in(site, page):
    body = 'Größe "<b>" &amp;\n\n' + "A long line.\n" * 3000 + "The end."
    page.goto(f"{site.url}/enqueue")
    sign_in(page, site.token)
    page.locator("[name=id]").fill("t")
    page.locator("[name=markdown]").evaluate("(e, text) => e.value = text", f"# Mend it\n{body}")
    page.context.clear_cookies()
    page.get_by_role("button", name="Enqueue").click()
    expect(page.get_by_text("What you entered is kept")).to_be_visible()
    sign_in(page, "wrong")
    expect(page.get_by_role("alert")).to_be_visible()
    sign_in(page, site.token)
    expect(page).to_have_url(f"{site.url}/tickets/t")
    assert site.service.queries.record("t").spec["body"].endswith(body)


def test_an_answer_outlasts_the_replacement_of_its_token(site, world, page):
    world.run([call("mcp__orchestrator__ask_human", question="Which?"), FIX, DONE])
    tokens = Tokens(site.service.database)
    page.goto(f"{site.url}/tickets/t")
    sign_in(page, tokens.add("ada"))
    page.get_by_label("Your answer").fill("It is 42.")
    tokens.remove("ada")
    page.get_by_role("button", name="Answer").click()
    sign_in(page, tokens.add("ada"))
    expect(page).to_have_url(f"{site.url}/tickets/t")
    world.work()
    assert any("It is 42." in prompt["text"] for prompt in world.events("prompt"))


@pytest.mark.parametrize("path", ["/enqueue", "/sign-in?resend=/enqueue"])
def test_signing_in_does_not_send_another_sites_form(site, page, path):
    fields = '<input name=id value=t><input name=markdown value="# Planted">'
    form = f'<form method=post action="{site.url}{path}">{fields}<button>Go</button></form>'
    with Loopback(lambda _: (200, {"Content-Type": "text/html"}, form.encode())) as other:
        page.goto(other.origin)
    page.get_by_role("button", name="Go").click()
    sign_in(page, site.token)
    expect(page).to_have_url(f"{site.url}/")
    assert site.service.tickets() == []
