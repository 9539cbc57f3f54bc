"""What is particular to Gitea, against a real one."""

import re
from functools import partial

import pytest
from bs4 import BeautifulSoup

from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import ForgeError, Person
from orchestrator.forges import connect
from orchestrator.intake.hidden import visible_text
from orchestrator.settings import load_settings
from support.polls import look
from support.steps import DONE, FIX, write
from support.world import commit_files, git

pytestmark = pytest.mark.slow
TICKET = "shop-issue-1"


@pytest.fixture
def gitea(start, configure):
    configure(driver := start("gitea"))
    return driver


def adapter():
    settings = load_settings()
    return connect("gitea", settings, settings.repos["shop"])


def person(server, login):
    return Person(login, str(server.call("GET", f"/users/{login}")["id"]))


def test_a_label_that_does_not_exist_matches_no_issue(world, gitea, configure):
    gitea.label(gitea.open_issue("Mend it", ""))
    configure(gitea, table='label = "agent"')
    assert adapter().wanted_issues() == []
    configure(gitea, table='label = "Orchestrator"')
    assert look(world) == {"shop-issue-1": "queued"}


def test_a_read_only_teams_members_never_pass_for_writers(gitea, gitea_server):
    maintainer, stranger = (person(gitea_server, name) for name in ("maintainer", "stranger"))
    assert [adapter().is_trusted(each) for each in (maintainer, stranger)] == [True, False]
    team = {"permission": "read", "units": ["repo.code", "repo.pulls"]}
    team |= {"name": "readers", "includes_all_repositories": True}
    made = gitea_server.call("POST", f"/orgs/{gitea.organisation}/teams", **team)
    gitea_server.call("PUT", f"/teams/{made['id']}/members/stranger")
    with pytest.raises(ForgeError, match="Make the token's user an administrator"):
        adapter().is_trusted(stranger)
    assert "read-only team" in adapter().problems_as_tracker()[0]

    gitea.grant("owner", "admin")
    people = (maintainer, stranger, Person("Ghost", "-1"), Person("gone", "999"))
    assert [adapter().is_trusted(each) for each in people] == [True, False, False, False]
    assert adapter().problems_as_tracker() == adapter().problems_as_host() == []


def test_an_author_cannot_cover_an_edit_with_a_comment(world, gitea):
    gitea.label(issue := gitea.open_issue("Mend it", "Kindly."))
    gitea.edit_issue(issue, "Do something else.")
    gitea.comment(issue, "Thanks!", by="stranger")
    assert look(world) == {}
    gitea.comment(issue, "What happened?")
    assert look(world) == {}


def test_a_writers_comment_covers_no_edit_and_a_new_label_starts_it(world, gitea):
    gitea.label(issue := gitea.open_issue("Mend it", "Kindly."))
    gitea.edit_issue(issue, "Do something else.")
    gitea.comment(issue, "Thanks!")
    assert look(world) == {}
    assert "add it anew" in gitea.own_comments(issue)[0]
    gitea.unlabel(issue)
    gitea.label(issue)
    assert look(world) == {TICKET: "queued"}


def test_a_team_that_can_only_edit_issues_cannot_change_a_writers_unseen(
    world, gitea, gitea_server
):
    team = {"name": "triage", "permission": "read", "includes_all_repositories": True}
    team["units_map"] = {"repo.code": "read", "repo.issues": "write"}
    made = gitea_server.call("POST", f"/orgs/{gitea.organisation}/teams", **team)
    gitea_server.call("PUT", f"/teams/{made['id']}/members/stranger")
    gitea.grant("owner", "admin")
    gitea.label(issue := gitea.open_issue("Mend it", "Kindly.", by="maintainer"))
    gitea.edit_issue(issue, "Do something else.", by="stranger")
    gitea.comment(issue, "Thanks!")
    assert look(world) == {}
    assert "add it anew" in gitea.own_comments(issue)[0]


def test_the_comment_on_an_issue_that_cannot_start_is_no_edit(world, gitea, monkeypatch):
    def refuse(*_):
        raise InputError("Not yet.")

    gitea.label(issue := gitea.open_issue("Mend it", "Kindly."))
    gitea.let_stamps_pass()
    with monkeypatch.context() as patched:
        patched.setattr("orchestrator.tracker.issues._start", refuse)
        assert look(world) == {}
    assert "Not yet." in gitea.own_comments(issue)[0]
    assert look(world) == {TICKET: "queued"}


def test_the_agent_gets_the_words_that_giteas_own_page_shows(gitea_server):
    for text in [
        "alpha <!-- omega --> beta\n\n[//]: # (omega)\n\n# `<!--`\n\n    <!-- gamma\n\ndelta",
        "> alpha <!--\n> omega -->\n\n- <!DOCTYPE omega>\n- beta <b title=omega>gamma</b>",
        "alpha <script>beta\n\ngamma <title>omega\n\nomega",
        "alpha\n\n<div><!--\n\nomega -->\n\nomega",
        "alpha | beta\n-|-\ngamma | delta | omega\n\n[^1]: omega omega",
    ]:
        headers = {"Authorization": f"token {gitea_server.tokens['admin']}"}
        asked = {"Text": text, "Mode": "comment"}
        page = gitea_server.client.post("/markdown", json=asked, headers=headers).text
        words = partial(re.findall, "alpha|beta|gamma|delta|omega")
        assert words(visible_text(text, "gitea")) == words(BeautifulSoup(page, "html.parser").text)


def test_doctor_names_a_missing_scope(world, gitea, gitea_server):
    world.set(gitea_token=gitea_server.tokens["reader"])
    gitea.grant("reader", "write")
    assert "required=[write:issue]" in adapter().problems_as_tracker()[0]
    assert "required=[write:repository]" in adapter().problems_as_host()[0]


def test_a_pull_request_is_found_behind_newer_ones_and_without_its_branch(gitea, clone):
    folder, host = clone(gitea), adapter()
    git(folder, "commit", "--allow-empty", "-m", "Work")
    git(folder, "push", "origin", *(f"HEAD:refs/heads/work/{n}" for n in range(5)))
    first, *_ = [host.open_pull(f"work/{n}", "main", "WIP: Work", "") for n in range(5)]
    assert not host.pull(first.number).has_conflict
    gitea.call("PATCH", f"/pulls/{first.number}", state="closed")
    gitea.call("DELETE", "/branches/work/0")
    found = host.find_pull("work/0")
    assert (found.number, found.state, found.head) == (first.number, "closed", first.head)
    assert host.find_pull("work") is None


def test_an_administrators_token_overrides_no_protection(gitea, clone):
    folder, host = clone(gitea, files={"a": ""}), adapter()
    git(folder, "commit", "--allow-empty", "-m", "Work")
    git(folder, "push", "origin", "HEAD:work")
    gitea.grant("owner", "admin")
    gitea.protect("ci")
    pull = host.open_pull("work", "main", "Work", "")
    assert "405" in host.merge(pull.number, pull.head, "Work")
    assert gitea.pulls[0]["state"] == "open"


def delivered(world, gitea, steps=(FIX, DONE)):
    """Issue 1, and pull request 2."""
    gitea.label(gitea.open_issue("Mend the answer", "It must be 42."))
    world.script(TICKET, steps)
    world.work()


def test_deleting_the_pull_request_dismisses_the_work(world, gitea):
    delivered(world, gitea)
    gitea.call("DELETE", "/issues/2")
    world.work()
    ticket = world.show(TICKET)
    assert (ticket.delivery, ticket.pull_request.state) == ("dismissed", "closed")


def test_closing_the_pull_request_and_labelling_again_gives_a_new_one(world, gitea):
    delivered(world, gitea)
    gitea.close_pull(2)
    gitea.unlabel(1)
    gitea.label(1)
    world.script(TICKET, [FIX, write("NOTES.md", "42"), DONE])
    world.work()
    assert [pull["state"] for pull in gitea.pulls] == ["closed", "open"]
    assert world.show(TICKET).delivery == "ready"


def test_a_second_review_hides_neither_the_first_nor_a_line_that_was_resolved(gitea, clone):
    folder, host = clone(gitea), adapter()
    commit_files(folder, {"a": "1\n"})
    git(folder, "push", "origin", "HEAD:work")
    pull = host.open_pull("work", "main", "Work", "").number
    gitea.request_changes(pull, "Dismissed", [("a", 1, "Resolved")])
    gitea.call("POST", f"/pulls/{pull}/reviews/{host.reviews(pull)[0].id}/dismissals", message="No")
    gitea.resolve_threads(pull)
    gitea.request_changes(pull, "First", [("a", 1, "Open")])
    gitea.request_changes(pull, "Second")
    asked = [review.body for review in host.reviews(pull) if review.asks_for_changes]
    assert (asked, [c.body for c in host.pull_comments(pull)]) == (["First", "Second"], ["Open"])


def test_a_strangers_copy_of_a_mark_counts_for_nothing(world, gitea):
    gitea.label(gitea.open_issue("Mend it", "", by="maintainer"))
    labelling = adapter().last_labelling(adapter().issue("1"))
    gitea.comment(1, f"<!-- orchestrator:edited-{labelling.id}.0 -->", by="stranger")
    assert look(world) == {TICKET: "queued"}


def test_commands_that_come_together_get_one_true_reply(world, gitea):
    delivered(world, gitea, [FIX, DONE, write("NOTES.md", "42"), DONE])
    gitea.comment(2, "/orchestrator")
    gitea.comment_on_pull(2, "", [("src/answer.txt", 1, "/orchestrator")])
    look(world)
    gitea.comment_on_pull(2, "", [("src/answer.txt", 1, "Only a thought.")])
    assert look(world) == {TICKET: "succeeded"}

    gitea.comment_on_pull(2, "", [("src/answer.txt", 1, f"/orchestrator {n}.") for n in "AB"])
    gitea.comment(2, "/orchestrator")
    gitea.proxy.lose_reply_when(lambda: len(gitea.own_comments(2)) == 2)
    world.work()
    assert all(words in world.requests()[2].latest for words in ("thought", ": A.", ": B."))

    world.cli("dismiss", TICKET)
    gitea.comment(2, "/orchestrator more")
    assert look(world) == look(world) == {TICKET: "succeeded"}
    empty, working, dismissed = gitea.own_comments(2)
    assert ("Say what" in empty, "Working" in working, "dismissed" in dismissed) == (True,) * 3
    gitea.unlabel(1)
    gitea.label(1)
    assert look(world) == {TICKET: "queued"}


def test_a_cancelled_job_has_not_failed(gitea):
    head = gitea.call("GET", "/branches/main")["commit"]["id"]
    gitea.set_status(head, "docs", "failure", "Has been cancelled")
    gitea.set_status(head, "unit", "failure", "Failing after 3s")
    assert [check.name for check in adapter().checks(head) if check.state == "failed"] == ["unit"]


def test_an_issue_that_cannot_start_says_why_once_and_starts_later(world, gitea, configure):
    configure(gitea, table=f'code_host = "none"\nlocation = "{world.repo}"\nbase = "develop"')
    gitea.label(gitea.open_issue("Mend it", ""))
    gitea.let_stamps_pass()
    gitea.proxy.lose_reply_when(partial(gitea.own_comments, 1))
    assert look(world) == look(world) == {}
    (reason,) = gitea.own_comments(1)
    assert "Correct `base`" in reason
    git(world.repo, "branch", "develop")
    assert look(world) == {TICKET: "queued"}


def test_an_issue_is_neither_lost_nor_redone_for_its_number(world, gitea, configure):
    gitea.label(gitea.open_issue("Mend it", ""))
    look(world)
    gitea.rename("store")
    configure(gitea)
    assert look(world) == {TICKET: "queued"}
    assert "add it anew" in gitea.own_comments(1)[1]
    gitea.unlabel(1)
    gitea.let_stamps_pass()
    gitea.label(1)
    assert look(world) == look(world) == {TICKET: "queued", f"{TICKET}-2": "queued"}


def test_dismissed_work_a_cycle_and_a_hidden_blocker_hold_and_say_so(world, gitea, gitea_server):
    delivered(world, gitea)
    world.cli("dismiss", TICKET)
    on_dismissed, on_hidden, *cycle = (gitea.open_issue(str(n), "") for n in range(5))
    gitea.block(on_dismissed, by=1)
    gitea_server.call("POST", f"/orgs/{gitea.organisation}/repos", name="hidden", private=True)
    gitea_server.call("POST", f"/repos/{gitea.organisation}/hidden/issues", title="Hidden")
    hidden = {"owner": gitea.organisation, "repo": "hidden", "index": 1}
    gitea.call("POST", f"/issues/{on_hidden}/dependencies", **hidden)
    for issue, blocker in zip(cycle, cycle[1:] + cycle[:1], strict=True):
        gitea.block(issue, by=blocker)
    for issue in (on_dismissed, on_hidden, *cycle):
        gitea.label(issue)
    world.work()
    assert len(world.requests()) == 2
    expected = ["It waits until", "cannot see", "shop-issue-6", "shop-issue-7", "form a cycle"]
    for issue, words in zip((on_dismissed, on_hidden, *cycle), expected, strict=True):
        assert words in gitea.own_comments(issue)[0]


def test_an_issue_that_the_server_fails_on_and_odd_replies_cost_nothing_else(world, gitea, caplog):
    for title in ("Broken", "Sound"):
        gitea.label(gitea.open_issue(title, ""))
    gitea.proxy.refusal, gitea.proxy.refused = (500, {}, b""), "/issues/1/"
    assert look(world) == {"shop-issue-2": "queued"}
    assert "Queued" in gitea.own_comments(2)[0]

    gitea.proxy.refused = ""
    for body in (b"{}", b"null", b'{"ok": true}', b"[1]", b'[{"id": 1}]'):
        gitea.proxy.refusal = (200, {"Content-Type": "application/json"}, body)
        assert look(world) == {"shop-issue-2": "queued"}
    assert "not as expected" in caplog.text
    assert "not as expected" in world.cli("enqueue", gitea.issue_url(1), code=2).stderr


def test_a_deleted_issue_cancels_its_ticket_and_is_not_asked_for_again(world, gitea):
    gitea.label(issue := gitea.open_issue("Mend it", ""))
    look(world)
    gitea.call("DELETE", f"/issues/{issue}")
    assert look(world) == {"shop-issue-1": "cancelled"}
    gitea.proxy.requests.clear()
    look(world)
    assert not [address for _, address in gitea.proxy.requests if "/issues/" in address]
