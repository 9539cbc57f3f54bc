"""Which tracker and code host a repository's table names, and what they are told."""

import pytest

from orchestrator.attempt.commits.commit_message import commit_message
from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import IssueSource
from orchestrator.forges import build_forges
from orchestrator.settings import load_settings
from support.tickets import make_ticket

SITES = 'gitea_url = "https://tea.example/"\n[repos.shop]\n'
JIRA = 'jira = "project = SHOP"\ntrusted = ["a"]\n'


def read(tmp_path, text):
    (tmp_path / "orchestrator.toml").write_text(text)
    return load_settings()


@pytest.mark.parametrize(
    ("table", "tracker", "forge", "location"),
    [
        ('github = "A/b"', "github:a/b", "github:a/b", "https://github.com/A/b.git"),
        ('gitlab = "a/b/c"', "gitlab:a/b/c", "gitlab:a/b/c", "https://gitlab.com/a/b/c.git"),
        (f'{JIRA}gitea = "a/b"', "jira", "gitea:a/b", "https://tea.example/a/b.git"),
        (f'{JIRA}location = "/srv/b"', "jira", "git:shop", "/srv/b"),
        ('gitea = "a/b"\ntracker = "none"', None, "gitea:a/b", "https://tea.example/a/b.git"),
        (
            'github = "x/y"\ngitea = "a/b"\ntracker = "github"',
            *("github:x/y", "gitea:a/b", "https://tea.example/a/b.git"),
        ),
        (
            'github = "x/y"\ngitea = "a/b"\ncode_host = "github"',
            *("gitea:a/b", "github:x/y", "https://github.com/x/y.git"),
        ),
    ],
)
def test_the_tracker_the_host_and_the_location(tmp_path, table, tracker, forge, location):
    settings = read(tmp_path, SITES + table)
    repo = settings.repos["shop"]
    assert (repo.tracker_place and repo.tracker_place.key) == tracker
    assert (settings.forges, repo.location) == ({forge: "shop"}, location)


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ('[repos.shop]\ngitea = "a/b"', "set gitea_url too"),
        (f'{SITES}gitea = "a/b"', "Set ORCHESTRATOR_GITEA_TOKEN"),
        (f'{SITES}github = "a/b"', "Set ORCHESTRATOR_GITHUB_TOKEN"),
        (f'github_token = "one\\ntwo"\n{SITES}github = "a/b"', "Copy it again"),
        (f'github_api_url = "https://me:x@hub.example"\n{SITES}github = "a/b"', "has a login"),
        (f'{SITES}gitea = "a/b"\ngithub = "a/b"', 'tracker = "github" or "gitea"'),
        (f'{SITES}gitea = "a/b"\ntracker = "jira"', "set `jira` too"),
        (f'{SITES}gitea = "a/b"\nlinear = "ENG"', "trusted = "),
        (f'{SITES}gitlab = "https://gitlab.com/a/b"', "as group/name"),
        ('gitea_url = "https://me:secret@tea.example"', "no login"),
        (f'{SITES}gitea = "a/b"\n[repos.other]\n{JIRA}gitea = "a/b"', "one repository"),
        ("github_poll_seconds = 5", r"github_poll_seconds.*\bpoll_seconds"),
    ],
)
def test_a_mistake_is_refused_with_its_remedy(tmp_path, text, remedy):
    with pytest.raises(InputError, match=remedy):
        build_forges(read(tmp_path, text))


def test_a_commit_closes_no_issue_by_its_key():
    issue = IssueSource(id="1", name="ENG-1", by_label=True, labelling_id=1)
    written = "Fixes ENG-7\n\nSHOP-2 #close, resolves https://linear.app/a/issue/ENG-8. Fix it."
    message = commit_message(make_ticket("t", issue=issue), written)
    assert not any(command in message for command in ("Fixes", "#close", "resolves"))
    assert "Fix it." in message
    assert commit_message(make_ticket("t"), written).startswith(written)


def test_a_pull_request_moves_and_makes_no_other_issue_on_linear():
    issue = IssueSource(id="1", tracker="linear", name="ENG-1", by_label=True, labelling_id=1)
    ticket = make_ticket("t", issue=issue).model_copy(update={"title": "Broken since ENG-7"})
    assert ticket.pull_title == "Broken since ENG 7"
    for words in ("Linear issue ENG-7", "part of ENG-7", "Refs: ENG-7", "ENG-NEW"):
        assert words not in ticket.for_host(words)
    assert ticket.for_host("A brand-new refund-2") == "A brand-new refund-2"
