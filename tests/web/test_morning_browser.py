"""What people do in the dashboard, in Chromium."""

import re
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sqlalchemy import text

from orchestrator.scripted import Script
from orchestrator.store.records.tokens import Tokens
from support.gates import CommandGate, kill
from support.steps import DONE, FIX, LOOK, STEP_USD, bash, call, finding, verdict
from support.tickets import make_ticket
from support.world import CHECK, commit_files, git

pytestmark = pytest.mark.slow


def ask(question):
    return call("mcp__orchestrator__ask_human", question=question)


@pytest.fixture
def visit(site, page):
    """Opens a page, signed in. No script may fail on any."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
    page.goto(f"{site.url}/sign-in?token={site.token}")
    yield lambda path: page.goto(site.url + path)
    assert errors == []


def press(page, *keys):
    page.wait_for_load_state()
    for key in keys:
        page.keyboard.press(key)


def test_a_whole_morning_by_keyboard(site, world, page):
    commit_files(world.repo, {"src/wrap.py": Path(textwrap.__file__).read_text()})
    widen = bash("sed -i 's/width=70,$/width=80,/' src/wrap.py")
    world.add("good", body="# Good", review=[verdict(True, finding("minor", "Name it."))])
    world.add(
        "close", [widen, DONE, bash("echo 80 > WIDTH"), DONE], body="# Close", acceptance="true"
    )
    world.add("bad", [bash("echo no > BAD"), DONE], body="# Bad", acceptance="true")
    world.work()

    page.goto(site.url)
    page.get_by_label("Token").fill(Tokens(site.service.database).add("ada", read_only=False))
    press(page, "Enter")
    page.get_by_role("link", name="Review one by one").click()
    heading = page.get_by_role("heading", level=1)
    expect(heading).to_have_text("Close")
    expect(page.locator("#place")).to_have_text("1 of 3")
    press(page, "n")
    expect(heading).to_have_text("Bad")
    press(page, "p")

    expect(heading).to_have_text("Close")
    expect(page.locator(".diff .added .constant")).to_have_text("80")
    press(page, "j", "Enter")
    page.keyboard.type("Why was it seventy?")
    press(page, "Escape", "j", "Enter")
    page.keyboard.type("Note the width in a file.")
    press(page, "Escape", "l", "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Landing would drop what you wrote")
    press(page, "m", "Control+Enter")

    expect(heading).to_have_text("Bad")
    press(page, "d", "Enter")

    expect(heading).to_have_text("Good")
    expect(page.locator("#proof")).to_contain_text("The check fails without the change")
    expect(page.locator(".diff .finding")).to_contain_text("Name it.")
    press(page, "l", "Enter")
    expect(page.get_by_role("status").first).to_contain_text("Good: Approved.")
    expect(page.locator("#undecided")).to_contain_text("Nothing is left to review.")
    expect(page.locator("#landing")).to_contain_text("Good")

    world.start_worker()
    expect(page.locator("#undecided")).to_contain_text("Close")
    request = world.events("prompt", "close")[-2]["text"]
    comments = (
        r"src/wrap.py:\d+ \(removed\)\n> width=70,\nWhy.*\n\nsrc/wrap.py:\d+\n> width=80,\nNote"
    )
    assert re.search(comments, request)
    page.get_by_role("button", name="Land all 1").click()
    expect(page.locator("#undecided")).to_contain_text("Nothing is left to review.")
    expect(page.locator("#landing")).to_contain_text("Nothing is waiting to land.")
    landed = git(world.repo, "diff", "--name-only", "main", "landed/main").split()
    assert landed == ["WIDTH", "src/answer.txt", "src/wrap.py"]
    assert world.show("bad").delivery == "dismissed"

    page.goto(f"{site.url}/tickets/close")
    expect(page.locator("#timeline")).to_contain_text(re.compile(r"followed up\s+by ada: Comments"))
    expect(page.locator("#timeline")).to_contain_text(re.compile(r"approved\s+by ada"))
    page.goto(f"{site.url}/tickets?search=orchestrator/close")
    expect(page.locator(".ticket")).to_have_count(1)


def test_an_answer_applies_once_and_only_to_its_question(site, world, page, visit):
    world.run([ask("First?"), ask("Second?"), FIX, DONE])
    visit("/tickets/t")
    answer, button = page.get_by_label("Your answer"), page.get_by_role("button", name="Answer")
    button.click()
    expect(page.get_by_role("alert")).to_contain_text("the answer is empty")
    expect(page.locator("#outcome")).to_contain_text("First?")

    answer.fill("Yes.")
    world.retry(message="No.")
    expect(page.locator("#outcome")).to_contain_text("Second?")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#stale")).to_contain_text("has changed since you began")
    button.click()
    expect(page.get_by_role("alert")).to_contain_text("nothing was done")
    expect(answer).to_have_value("Yes.")

    cap = world.show().max_ticket_usd
    page.get_by_label("Raise the cap").fill("1")
    button.dblclick()
    expect(page.locator(".title .badge")).to_have_text("Queued")
    assert world.show().max_ticket_usd == cap + 1
    answers = [(e["question"], e["text"]) for e in world.events("action")]
    assert answers == [("First?", "No."), ("Second?", "Yes.")]
    expect(page.locator("#timeline")).to_contain_text("by api_token (add_usd 1.0): Yes.")


def test_going_back_moves_no_tick_and_no_answer_to_another_place(site, world, page, visit):
    world.run([ask("First?"), ask("Second?")])
    visit("/tickets")
    page.get_by_label("Select t").check()
    page.get_by_role("link", name="Mend the answer").click()
    page.get_by_label("Your answer").fill("Yes.")
    page.get_by_role("link", name="Overview").click()
    world.retry(message="No.")
    site.enqueue("newer")
    page.go_back()
    expect(page.locator("#outcome")).to_contain_text("Second?")
    assert page.get_by_label("Your answer").input_value() == ""
    page.go_back()
    expect(page.locator(".ticket")).to_have_count(2)
    assert page.locator(".ticket :checked").count() == 0


def test_typing_outlasts_a_tickets_end_and_a_refusal_leaves_a_good_address(world, page, visit):
    world.add()
    visit("/tickets/t")
    page.get_by_label("Tell the agent").fill("Half a")
    world.work()
    expect(page.locator(".diff .added")).to_have_count(1)
    page.keyboard.type(" thought")
    press(page, "Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("nothing was done")
    expect(page.get_by_label("What else should change?")).to_have_value("Half a thought")
    expect(page).to_have_url(re.compile("/tickets/t$"))
    press(page, "m", "Control+Enter")
    expect(page.locator("#timeline")).to_contain_text("by api_token: Half a thought")


def test_two_people_do_not_both_raise_the_cap(site, world, page, visit):
    site.enqueue()
    site.service.cancel("t")
    visit("/tickets/t")
    page.get_by_label("Raise the cap").fill("5")
    cap = site.service.retry("t", add_usd=5).max_ticket_usd
    site.service.cancel("t")
    page.evaluate("refresh()")
    page.get_by_role("button", name="Retry").click()
    page.wait_for_load_state()
    assert world.show().max_ticket_usd == cap
    expect(page.get_by_role("alert")).to_contain_text("nothing was done")


def test_the_cap_that_is_raised_is_the_one_that_failed_and_kept_work_shows(world, page, visit):
    stopped = world.run([FIX, *[LOOK] * 3, DONE], max_usd=1.5 * STEP_USD)
    visit("/tickets/t")
    expect(page.locator("#diff")).to_contain_text("The work that is kept")
    expect(page.locator(".diff .added .code")).to_have_text("+42")
    assert not re.search(r"--max|--add|unclassified", page.locator("main").inner_text())
    page.get_by_label("Raise the cap").fill("1")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(".title .badge")).to_have_text("Queued")
    world.work()
    assert (world.show().state, world.show().max_ticket_usd) == (
        "succeeded",
        stopped.max_ticket_usd,
    )
    assert world.events("run_started")[1]["granted_usd"] == pytest.approx(1 + 1.5 * STEP_USD)


def test_a_selection_and_the_focus_outlast_updates_and_hold_none_up(site, world, page, visit):
    world.run()
    visit("/tickets/t")
    page.locator("#branch code").click()
    site.service.dismiss("t")
    expect(page.locator("#branch")).to_contain_text("dismissed")
    assert page.evaluate("getSelection().toString()") == "orchestrator/t"

    site.enqueue("old", "# Old")
    visit("/")
    link = page.get_by_role("link", name="Old")
    link.focus()
    for name in ("new", "gone"):
        site.enqueue(name, f"# {name}")
    site.service.cancel("gone")
    site.service.backlog.pause()
    page.evaluate("refresh()")
    expect(link).to_be_focused()
    updated = page.locator("main").inner_text()
    page.reload()
    assert page.locator("main").inner_text() == updated
    page.get_by_role("button", name="Unpause").click()
    expect(page.get_by_role("button", name="Pause the queue")).to_be_visible()


def test_a_running_check_shows_and_a_dead_worker_does_not_look_live(world, page, visit):
    gate = CommandGate(world.folder)
    world.add(acceptance=[gate.command, CHECK])
    worker = world.start_worker(lease_seconds=3)
    gate.wait(worker)
    visit("/tickets/t")
    expect(page.locator("#outcome")).to_contain_text("Running the check.")
    expect(page.locator("#timeline li").last).to_contain_text("Running the check.")
    expect(page.locator("#pulse")).to_be_visible()
    kill(worker)
    expect(page.locator("#outcome")).to_contain_text(
        "Its worker has died; start one and it resumes"
    )
    expect(page.locator(".title .badge")).to_have_text("Interrupted")
    expect(page.locator("#pulse")).to_have_count(0)


def test_a_running_ticket_leads_to_its_changes_so_far(world, page, visit):
    gate = CommandGate(world.folder)
    world.add(steps=[FIX, bash(gate.command), DONE])
    gate.wait(world.start_worker())
    visit("/tickets/t")
    page.get_by_role("link", name="See the changes so far").click()
    expect(page.locator(".diff .added .code")).to_have_text("+42")


def test_a_long_diff_shows_every_file_with_its_own_lines(site, world, page, visit):
    files = 'for n in a m z; do seq -f "$n %060g" 3000 > $n.txt; done; echo small > n.txt'
    world.run([bash(files), FIX, DONE])
    for stored in (site.service.queries.report("t").patch, ""):  # with none stored, git is asked
        with site.service.database.write() as connection:
            connection.execute(text("UPDATE deliveries SET patch = :patch"), {"patch": stored})
        visit("/tickets/t")
        expect(page.locator(".file")).to_have_count(5)
        for name in "amz":
            file = page.locator(f'.file[data-path="{name}.txt"]')
            expect(file.locator("summary")).to_contain_text("+3000")
            assert {line[1] for line in file.locator(".added .code").all_inner_texts()} == {name}
    file.get_by_role("link", name="See more of it").click()
    expect(page.locator(".diff .added")).to_have_count(3000)


def test_evidence_can_be_found_by_its_line_numbers(world, page, visit):
    cited = world.run([bash("cat missing.txt")] * 12).failure.evidence
    visit("/tickets/t")
    numbers = re.findall(r"\d+", re.search(r"lines? [\d, and]+", cited)[0])
    assert numbers
    for number in numbers:
        expect(page.get_by_text(f"evidence, line {number}", exact=True)).to_be_visible()


def test_the_text_of_a_cancelled_ticket_says_that_nothing_was_queued(site, page, visit):
    site.enqueue("t", "# Mend it")
    site.service.cancel("t")
    for choice in ("Go on with its work", "Start it over"):
        visit("/enqueue")
        page.get_by_label("Id", exact=True).fill("t")
        page.get_by_label("Ticket, in Markdown").fill("# Mend it")
        page.get_by_role("button", name="Enqueue").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Nothing was queued")
        page.get_by_role("button", name=choice).click()
        expect(page.locator(".title .badge")).to_have_text("Queued")
        site.service.cancel("t")


def test_the_list_is_searched_filtered_and_acted_on(database_url, site, page, visit):
    north = [make_ticket(f"n{n}", title=f"Übersicht {n}", repo="/north/api") for n in range(24)]
    site.service.enqueue(*north, make_ticket("s", repo="/south/api", depends_on=("n0",)))
    visit("/tickets")
    press(page, "/")
    page.keyboard.type("übersicht")
    page.get_by_label("Repository").select_option("north/api")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".ticket")).to_have_count(24)
    page.get_by_label("All on this page").check()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".ticket .cancelled")).to_have_count(24)

    with site.service.database.write() as connection:
        connection.execute(text("UPDATE tickets SET updated_at = 1 WHERE id LIKE 'n1_'"))
    visit("/")
    page.get_by_role("link", name="See 6 more").click()
    expect(page.locator(".ticket")).to_have_count(14)
    visit("/tickets/s")
    expect(page.locator("#needs")).to_contain_text(re.compile(r"Übersicht 0\s*Cancelled"))


def test_the_list_keeps_current_and_a_tick_stands_for_what_it_showed(site, page, visit):
    for name in ("ticked", "other"):
        site.enqueue(name)
    visit("/tickets")
    page.get_by_label("All on this page").check()
    page.get_by_label("Select other").uncheck()
    for name in ("ticked", "other"):
        site.service.cancel(name)
    site.enqueue("new")
    expect(page.locator(".badge")).to_have_text(["Queued", "Cancelled", "Cancelled"])
    expect(page.locator("#stale")).to_contain_text("that you ticked has changed")
    expect(page.locator("#list :checked")).to_have_count(1)

    page.get_by_label("Select other").check()
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(".badge")).to_have_text(["Queued", "Queued", "Cancelled"])
    page.evaluate("refresh()")
    expect(page.get_by_role("alert")).to_contain_text("It was done for the other 1.")
    expect(page.locator("#list :checked")).to_have_accessible_name("Select ticked")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator(".badge")).to_have_text(["Queued"] * 3)


def test_a_ticked_ticket_that_leaves_the_list_shows_no_old_state(site, page, visit):
    visit("/tickets?state=queued")
    site.enqueue("t")
    page.evaluate("refresh()")
    page.get_by_label("All on this page").check()
    site.enqueue("new")
    page.evaluate("refresh()")
    expect(page.get_by_label("All on this page")).not_to_be_checked()
    for name in ("t", "new"):
        site.service.cancel(name)
    page.evaluate("refresh()")
    assert page.locator(".ticket").inner_text().strip() == "Mend the answer"
    page.get_by_label("Select t").uncheck()
    page.evaluate("refresh()")
    expect(page.locator("#list")).to_be_hidden()


def test_enter_on_a_tick_lands_nothing(world, page, visit):
    world.run()
    visit("/tickets")
    page.get_by_label("Select t").focus()
    press(page, "Space", "Enter")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator(".ticket")).to_contain_text("Dismissed.")
    assert [action["action"] for action in world.events("action")] == ["dismissed"]


def test_no_page_is_wider_than_a_small_phone_or_cuts_a_question(site, world, page, visit):
    question = "Some background first. " * 30 + "So is it the even one?"
    world.add("a" * 90, [ask(question)], body=f"# {'Unbroken' * 12}")
    world.run()
    page.set_viewport_size({"width": 320, "height": 640})
    paths = ["/review", "/review/t", "/tickets", "/tickets/t", f"/tickets/{'a' * 90}", "/enqueue"]
    for path in [*paths, "/"]:
        visit(path)
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        cut = "(cards) => cards.filter((c) => c.scrollWidth > c.clientWidth).map((c) => c.id)"
        assert page.locator(".card").evaluate_all(cut) == [], path
    expect(page.locator("#needs_human")).to_contain_text("So is it the even one?")


def test_a_plan_is_enqueued_once_and_then_leads_to_its_tickets(site, world, page, visit):
    table = {"id": "table", "title": "Add a table", "body": "Of couriers.", "acceptance": ["true"]}
    pick = table | {"id": "pick", "title": "Pick one", "depends_on": ["table"]}
    world.add("goal", kind="plan")
    steps = [call("StructuredOutput", summary="In two steps.", tickets=[table, pick])]
    world.model.scripts[:0] = [Script(role="reviewer", when=["Ticket goal:"], steps=steps)]
    world.work()
    visit("/tickets/goal")
    button = page.get_by_role("button", name="Enqueue these tickets")
    button.dblclick()
    expect(page.locator("#plan .badge")).to_have_text(["Queued", "Queued"])
    expect(button).to_have_count(0)
    page.get_by_role("link", name="Pick one").click()
    expect(page.locator("#needs")).to_contain_text("Add a table")
    expect(page.locator("#facts")).to_contain_text("api_token")


def test_who_is_signed_out_while_writing_is_not_told_to_reload(site, page, visit):
    site.enqueue()
    visit("/tickets/t")
    page.context.clear_cookies()
    expect(page.locator("#stale")).to_contain_text("Reload it to sign in.")
    page.get_by_label("Tell the agent").fill("Half a thought")
    expect(page.locator("#stale")).to_contain_text("What you send is kept until you sign in.")


def test_a_read_only_token_is_offered_no_controls(site, world, page):
    world.run()
    page.goto(f"{site.url}/sign-in?token={Tokens(site.service.database).add('ro', read_only=True)}")
    for path in ("/", "/review", "/review/t", "/tickets/t"):
        page.goto(site.url + path)
        expect(page.get_by_role("button")).to_have_text(["Sign out"])
