"""What is particular to Jira. The rest is in test_behaviour.py."""

import json
import re

import pytest

from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import ForgeError, ForgeUnavailableError, Milestone
from orchestrator.domain.text import fenced
from orchestrator.forges.jira import connect, query, reading
from orchestrator.intake.hidden import visible_text
from orchestrator.reports.markdown import escape
from orchestrator.settings import Repository, Settings
from support.jira_site import BLOCKS, RELATES
from support.polls import look

cloud_only = pytest.mark.parametrize("jira", ["jira-cloud"], indirect=True)
data_center_only = pytest.mark.parametrize("jira", ["jira-data-center"], indirect=True)


@pytest.fixture(params=["jira-cloud", "jira-data-center"])
def jira(request, start):
    return start(request.param)


def adapter(jira, jql="project = SHOP", settings=None, **table):
    repository = Repository(**{"jira": jql, "trusted": jira.trusted, "location": "/"} | table)
    return connect(Settings(**jira.settings | (settings or {})), repository)


def started(tracker):
    """The issues that would get a ticket."""
    return [
        issue.name
        for issue in tracker.wanted_issues()
        if not issue.restarts_only and (asked := tracker.last_labelling(issue))
        if tracker.is_trusted(asked.by) and not tracker.edited_since(issue, asked.at)
    ]


M, S = "maintainer", "stranger"
READY, AI, OURS = {"status": "Ready"}, {"labels": ["ai"]}, {"labels": ["orchestrator"]}
EDIT, TEAM = {"description": "Something else."}, {"customfield_10050": "Red"}
SPRINT = "customfield_10020"


@pytest.mark.parametrize(
    ("jql", "steps", "starts"),
    [
        ("status = Ready", [(M, READY)], True),
        ("status = Ready", [(S, READY | {"reporter": M})], False),
        ("status = Ready", [(S, {}), (M, READY)], True),
        ("status = Ready", [(M, {}), (S, READY)], False),
        ("status = Ready", [(M, {}), (None, READY)], False),
        ("status = Ready", [(S, {}), (S, EDIT), (M, READY)], True),
        ("status = Ready", [(S, {}), (M, READY), (S, EDIT)], False),
        ("status = Ready", [(M, READY), (M, EDIT)], True),
        ("status = Ready", [(M, READY), (S, EDIT), (M, {"summary": "Mine"})], False),
        (
            "status = Ready",
            [(S, {}), (M, READY), *[(S, {"assignee": n}) for n in [M, S] * 3]],
            True,
        ),
        ("statusCategory != Done", [(S, {}), (M, READY)], False),
        ("labels = ai", [(S, AI), (M, {"labels": ["ai", "bug"]})], False),
        ("labels in (x, ai)", [(S, {}), (M, {"labels": ["ai", "bug"]})], True),
        ("labels = orchestrator", [(M, OURS)], True),
        ("labels = orchestrator", [(S, OURS), (M, {"labels": ["orchestrator", "bug"]})], False),
        ("labels = orchestrator", [(M, {}), *[(M, OURS), (M, AI)] * 2, (S, OURS)], False),
        ("assignee = currentUser()", [(S, {}), (M, {"assignee": "owner"})], True),
        ("component = api", [(M, {}), (S, {"components": "api"})], False),
        ("cf[10050] = Red", [(M, {}), (S, TEAM)], False),
        ('"Agent team" = Red', [(S, {}), (M, TEAM)], True),
        ("project = SHOP", [(M, {"project": "OPS"}), (S, {"project": "SHOP"})], False),
        ("sprint = 12", [(S, {SPRINT: ["11"]}), (M, {SPRINT: ["11", "12"]})], True),
        ("sprint = 12", [(S, {SPRINT: ["12"]}), (M, {SPRINT: ["12", "13"]})], False),
        ("parentEpic = OPS-1", [(M, {}), (S, {"parent": "OPS-1"})], False),
        ('"Epic Link" = OPS-1', [(S, {}), (M, {"parent": "OPS-1"})], True),
        ("parent = OPS-1", [(M, {}), (S, {"parent": "OPS-1"})], False),
        ("issue in (SHOP-1)", [(M, {})], True),
        ("watcher = owner", [(M, {"watcher": "owner"})], False),
    ],
)
def test_whoever_brought_an_issue_into_the_query_must_be_trusted(jira, jql, steps, starts):
    (creator, values), *later = steps
    key = jira.site.create(creator, "Mend it", **values)
    for by, values in later:
        jira.site.change(key, by, **values)
    tracker = adapter(jira, jql)
    assert [issue.restarts_only for issue in tracker.wanted_issues()] == [False]
    assert bool(started(tracker)) == starts


def test_a_query_names_people_otherwise_than_a_changelog_does(jira):
    assigned, other = jira.site.create(S, "Mend it"), jira.site.create(S, "Do harm", **AI)
    jira.site.change(assigned, M, assignee="owner")
    jira.site.change(other, M, assignee=S)
    owner = '"owner@example.com"' if jira.site.cloud else "owner"
    assert started(adapter(jira, f"assignee = {owner} OR labels = ai")) == [assigned]


def test_an_issue_that_a_function_finds_is_not_put_down_to_its_creator(jira):
    hub, key = jira.site.create(S, "Hub"), jira.site.create(M, "Mend it")
    jira.site.link(hub, key, RELATES)
    tracker = adapter(jira, f"issue in linkedIssues({hub})")
    assert (len(tracker.wanted_issues()), started(tracker)) == (1, [])
    jira.label(key)
    assert started(tracker) == [key]


def test_names_come_in_the_language_of_the_tokens_user(jira):
    site, key = jira.site, jira.site.create(M, "Mend it")
    site.translations = {"Done": "Fertig", "Agent team": "Agententeam"}
    site.change(key, S, **TEAM)
    assert started(adapter(jira, "cf[10050] = Red")) == []
    (problem,) = adapter(jira).problems_as_tracker()
    assert "no status 'Done'" in problem
    assert "Fertig" in problem

    choices = [{"id": "10001", "name": "Wird nicht erledigt"}, {"id": "10000", "name": "Fertig"}]
    site.required["Done"] = {"resolution": {"required": True, "name": "Lösung"}}
    site.required["Done"]["resolution"]["allowedValues"] = choices
    tracker = adapter(jira, states={"merged": "Fertig"})
    tracker.advance(tracker.issue(key), Milestone.MERGED)
    assert (jira.state(key), site.find(key).values["resolution"]) == ("Done", "10000")


def test_a_status_with_no_category_is_open(jira):
    key = jira.site.create(M, "Mend it")
    jira.site.uncategorised = {"To Do", "In Progress"}
    tracker = adapter(jira)
    assert started(tracker) == [key]
    tracker.advance(tracker.issue(key), Milestone.STARTED)
    assert jira.state(key) == "In Progress"


@cloud_only
def test_a_lagging_search_credits_nobody_with_what_they_undid_or_never_read(jira):
    key = jira.site.create(S, "Mend it", "Do harm.", assignee="owner")
    tracker = adapter(jira, "assignee = currentUser()")
    jira.site.freeze_search()
    jira.site.change(key, M, assignee=None)
    (listed,) = tracker.wanted_issues()
    assert tracker.last_labelling(listed) is None

    jira.site.pass_time()
    jira.site.change(key, S, **EDIT)
    jira.label(key)
    assert tracker.last_labelling(listed) is None
    assert tracker.is_trusted(tracker.last_labelling(tracker.issue(key)).by)


@pytest.mark.slow
def test_moves_neither_cancel_nor_restart_a_ticket_and_the_label_does(world, jira, configure):
    jira.query = "project = SHOP AND status = Ready"
    configure(jira, table="setup = 'false'")
    key, outside = jira.open_issue("Mend it", "x"), jira.open_issue("Not ready", "x")
    jira.site.change(key, M, **READY)
    jira.label(outside)
    world.work()
    name = jira.ticket_id(key)
    assert (look(world), jira.state(key)) == ({name: "failed"}, "In Progress")
    jira.site.change(key, M, **READY)
    assert look(world) == {name: "failed"}

    jira.site.change(key, M, status="In Progress", project="OPS")
    jira.label(key)
    assert look(world) == look(world) == {name: "queued"}
    assert len(jira.own_comments(key)) == 1
    del jira.site.issues[jira.site.find(key).id]
    assert look(world) == {name: "cancelled"}


@pytest.mark.parametrize("jql", ["project = SHOP", "status = Ready"])
def test_a_lost_login_or_project_is_no_deleted_issue(jira, jql):
    jira.site.create(M, "Mend it", **READY)
    tracker = adapter(jira, jql)
    (issue,) = tracker.wanted_issues()
    assert tracker.issue("SHOP-99") is None
    jira.site.projects.remove("SHOP")
    with pytest.raises(ForgeError, match="SHOP"):
        tracker.issue(issue.id)
    with pytest.raises(ForgeError, match="'SHOP' does not exist"):
        adapter(jira).wanted_issues()
    jira.site.token = "another"
    for call in (tracker.wanted_issues, lambda: tracker.issue(issue.id)):
        with pytest.raises(ForgeError, match="refused the login"):
            call()


@data_center_only
def test_a_refusal_is_no_rate_limit(jira):
    key = jira.open_issue("Mend it", "x")
    jira.site.permissions.clear()
    with pytest.raises(ForgeError, match="403: You do not have") as raised:
        adapter(jira).issue(key)
    assert not isinstance(raised.value, ForgeUnavailableError)


@cloud_only
def test_pages_that_never_end_are_left(jira, caplog):
    keys = [jira.open_issue("Mend it", "x") for _ in range(5)]
    jira.site.endless_paging = True
    assert [issue.name for issue in adapter(jira).wanted_issues()] == keys[:3]
    assert "do not end" in caplog.text


def test_only_the_order_is_dropped_from_a_query(jira):
    assert query.condition('summary ~ "order by" order\nBY rank') == 'summary ~ "order by"'
    with pytest.raises(InputError, match="no condition"):
        adapter(jira, "ORDER BY rank")


@cloud_only
def test_cloud_trusts_by_account_or_verified_address(jira):
    site = jira.site
    site.add_person("lead", shows_address=True)
    site.add_person("impostor", displayName="lead@example.com")
    site.add_person("customer", kind="customer", emailAddress="lead@example.com")
    site.add_person("automation", kind="app")
    keys = {name: site.create(name, "Mend it") for name in site.people}
    trusted = ["Lead@example.com", "maintainer@example.com", "stranger"]
    tracker = adapter(jira, trusted=[*trusted, site.people["automation"]["accountId"]])
    assert started(tracker) == [keys["lead"], keys["automation"]]
    hidden, display_name = tracker.problems_as_tracker()
    assert ("profile hides" in hidden, "'stranger'" in display_name) == (True, True)


@data_center_only
def test_data_center_trusts_by_user_name_alone(jira):
    jira.site.add_person("impostor", displayName=M, emailAddress="lead@example.com")
    own, _ = (jira.site.create(name, "Mend it") for name in (M, "impostor"))
    tracker = adapter(jira, trusted=["Maintainer", "lead@example.com"])
    assert started(tracker) == [own]
    assert tracker.problems_as_tracker() == [
        "'lead@example.com' in `trusted` is nobody's user name."
    ]


def test_a_stranger_can_neither_forge_a_mark_nor_edit_an_answer(jira):
    key, tracker = jira.open_issue("Mend it", "x"), adapter(jira)
    jira.site.comment(key, S, "Mine", [{"key": "orchestrator", "value": {"mark": "a.1"}}])
    own = tracker.add_comment(key, "First", "a.1")
    assert tracker.edit_comment(key, own, "Second", "a.2")
    jira.site.comment(key, M, "Edited")["updateAuthor"] = jira.site.people[S]
    jira.comment(key, "Take 42.")
    assert [(c.body, c.mark, tracker.is_trusted(c.by)) for c in tracker.comments(key)] == [
        ("Mine", None, False),
        ("Second", "a.2", False),
        ("Edited", None, False),
        ("Take 42.", None, True),
    ]
    internal = {"key": "sd.public.comment", "value": {"internal": True}}
    assert internal in jira.site.find(key).comments[1]["properties"]


def test_a_models_text_stays_text_and_fits(jira):
    key, tracker = jira.open_issue("Mend it", "x"), adapter(jira)
    theirs = "{NoFormat} [~maintainer] *bold* {{code}} \\ [x|http://a.example]"
    head = "**Done** `a_b`: https://git.example/a_b/1 (open)"
    tracker.add_comment(key, "\n\n".join([head, fenced(theirs), fenced(""), escape(theirs)]), "a")
    tracker.add_comment(key, "Start\n\n" + fenced('😀"\n' * 20_000) + "\n\nEnd", "b")
    short, long = (comment.body.replace("\u2060", "") for comment in tracker.comments(key))
    linked = re.sub(r"https\S+", r"<\g<0>>", head)
    assert short == "\n\n".join([linked, fenced(theirs), fenced(""), theirs])
    assert re.fullmatch(r"Start.{10000,}End", long, re.DOTALL)
    assert "cut short" in long
    stored = jira.site.find(key).comments[0]["body"]
    assert ('"mention"' if jira.site.cloud else "[~") not in json.dumps(stored)


@pytest.mark.parametrize(
    ("kind", "is_reversed"),
    [
        (BLOCKS, False),
        (BLOCKS | {"inward": "wird blockiert von", "outward": "blockiert"}, False),
        (BLOCKS | {"name": "Blocker", "inward": "Is Blocked By"}, False),
        (BLOCKS | {"inward": "blocks", "outward": "is blocked by"}, True),
    ],
)
def test_only_what_blocks_an_issue_is_its_blocker(jira, kind, is_reversed):
    key, before, after, related = (jira.open_issue("Mend it", "x") for _ in range(4))
    for ends in [(before, key), (key, after)]:
        jira.site.link(*ends[:: -1 if is_reversed else 1], kind)
    jira.site.link(related, key, RELATES)
    assert [issue.name for issue in adapter(jira).blockers(key)] == [before]


def test_transitions_go_by_their_target_and_say_what_stops_them(jira):
    key, site = jira.open_issue("Mend it", "x"), jira.site
    tracker = adapter(jira, states={"started": "in progress"})
    issue = tracker.issue(key)
    site.unreachable = {"In Progress"}
    with pytest.raises(ForgeError, match=r"No transition.*can move it to Done, In Review, Ready"):
        tracker.advance(issue, Milestone.STARTED)
    site.required["In Review"] = {"customfield_10050": {"required": True, "name": "Agent team"}}
    with pytest.raises(ForgeError, match="Agent team is required"):
        tracker.advance(issue, Milestone.DELIVERED)

    site.unreachable = set()
    site.change(key, M, status="In Review")
    tracker.advance(issue, Milestone.STARTED)
    assert jira.state(key) == "In Review"
    choices = [{"id": "2", "name": "Won't Do"}, {"id": "1", "name": "Done"}]
    resolution = {"required": True, "name": "Resolution", "allowedValues": choices}
    site.required["Done"] = {"resolution": resolution}
    tracker.advance(issue, Milestone.MERGED)
    assert (jira.state(key), site.find(key).values["resolution"]) == ("Done", "1")


def test_a_resolution_that_is_not_marked_as_required_is_given_only_to_close(jira):
    key, tracker = jira.open_issue("Mend it", "x"), adapter(jira)
    choices = [{"id": "10000", "name": "Won't Do"}, {"id": "10100", "name": "Done"}]
    screen = {"resolution": {"required": False, "name": "Resolution", "allowedValues": choices}}
    jira.site.required = {"In Review": screen, "Done": screen}
    for milestone, resolution in [(Milestone.DELIVERED, None), (Milestone.MERGED, "10100")]:
        tracker.advance(tracker.issue(key), milestone)
        assert jira.site.find(key).values.get("resolution") == resolution


def test_doctor_names_each_missing_permission_and_status(jira):
    jira.site.permissions -= {"EDIT_OWN_COMMENTS"}
    assert adapter(jira, states={"delivered": "QA"}).problems_as_tracker() == [
        "Give the token's user the permission 'Edit own comments' in SHOP.",
        """SHOP has no status 'QA'. Set states.delivered to "", or to one of """
        "Done, In Progress, In Review, Ready, To Do.",
    ]
    assert "Error in the JQL" in adapter(jira, "project =").problems_as_tracker()[0]
    other_kind = {"jira_email": "" if jira.site.cloud else "owner@example.com"}
    assert "jira_email" in adapter(jira, settings=other_kind).problems_as_tracker()[0]


@cloud_only
def test_people_get_the_sites_addresses_when_requests_go_to_the_gateway(jira):
    site, key = "https://acme.example", jira.open_issue("Mend it", "x")
    jira.site.root, jira.site.public_url = "/ex/jira/1234", site
    tracker = adapter(jira, settings={"jira_url": jira.proxy.url + jira.site.root})
    assert tracker.issue(key).url == f"{site}/browse/{key}"
    urls = [f"{site}/browse/shop-1/?a=b", f"{site}/boards/1?selectedIssue={key}", f"{site}.x/{key}"]
    assert [*map(tracker.id_in, urls)] == [key, key, None]


def node(kind, *content, **attrs):
    children = [{"type": "text", "text": c} if isinstance(c, str) else c for c in content]
    return {"type": kind, "attrs": attrs, "content": children}


def marked(text, kind, **attrs):
    return {"type": "text", "text": text, "marks": [{"type": kind, "attrs": attrs}]}


MARKDOWN = """\
## Steps

1. Call `f(a<b)` on __init__
   - See [the docs](https://a.example/b)

| In | Out |
| --- | --- |
| a \\| b | 2 |

````python
if a < b:
    print("```")
````"""


def test_both_formats_keep_lists_tables_links_and_code():
    code = 'if a < b:\n    print("```")'
    link = node("listItem", "See ", marked("the docs", "link", href="https://a.example/b"))
    step = ["Call ", marked("f(a<b)", "code"), " on __init__", node("bulletList", link)]
    rows = [("tableHeader", "In", "Out"), ("tableCell", "a | b", "2")]
    rows = [[node(kind, node("paragraph", cell)) for cell in cells] for kind, *cells in rows]
    document = node(
        "doc",
        node("heading", "Steps", level=2),
        node("orderedList", node("listItem", *step)),
        node("table", *(node("tableRow", *row) for row in rows)),
        node("codeBlock", code, language="python"),
    )
    html = """<h2><a name="Steps"></a>Steps</h2>
<ol>\n\t<li>Call <tt>f(a&lt;b)</tt> on &#95;_init__\n\t<ul>\n\t\t<li>See
<span class="nobr"><a href="https://a.example/b" class="external-link">the docs<sup>
<img class="rendericon" src="/link.gif"/></sup></a></span></li>\n\t</ul>\n\t</li>\n</ol>
<div class='table-wrap'><table class='confluenceTable'><tbody>
<tr>\n<th>In</th>\n<th>Out</th>\n</tr>\n<tr>\n<td>a | b</td>\n<td>2</td>\n</tr>
</tbody></table></div>
<div class="code panel"><div class="codeContent panelContent">\n<pre class="code-python">
<span class="code-keyword">if</span> a &lt; b:\n    print("```")\n</pre>\n</div></div>"""
    assert reading.from_document(document) == MARKDOWN
    assert reading.from_html(html.replace("See\n", "See ")) == MARKDOWN


def test_a_document_loses_no_words_to_nodes_that_markdown_lacks():
    inner = node("taskList", node("taskItem", "b", state="TODO"))
    inline = [node("mention", text="@Ann"), " ", node("date", timestamp="86400000"), " "]
    document = node(
        "doc",
        node("taskList", node("taskItem", "a", state="DONE"), inner),
        node("expand", node("paragraph", *inline, node("inlineCard", url="http://c")), title="Log"),
        node("ofNextYear", node("mediaSingle", node("media", alt="shot.png"))),
    )
    assert reading.from_document(document) == (
        "- [x] a\n  - [ ] b\n\n**Log**\n\n@Ann 1970-01-02 http://c\n\n[attachment: shot.png]"
    )
    assert reading.from_html("<blockquote>" * 2000 + "deep") == "deep"
    for _ in range(2000):
        document = node("blockquote", document)
    assert reading.from_document(document).endswith("[nested too deeply]")


def para(*content):
    return node("paragraph", *content)


def table(*rows):
    def cell(content):
        return content if isinstance(content, dict) else node("tableCell", para(content))

    return node("table", *(node("tableRow", *map(cell, row)) for row in rows))


BREAK, TALL = node("hardBreak"), node("tableCell", para("A"), rowspan=2, colspan=2)


@pytest.mark.parametrize(
    ("blocks", "end"),
    [
        ([para("It stops at <!-- here."), para("Mend it.")], "at <!-- here.\n\nMend it."),
        ([para("<!--"), node("codeBlock", "<!-- a -->")], "<!--\n\n```\n<!-- a -->\n```"),
        ([node("heading", marked("<!--", "code")), para("b")], "`<!--`\n\nb"),
        ([para("[a]: b"), para("<p hidden>c</p>")], "[a]: b\n\n<p hidden>c</p>"),
        ([para("10", marked("6", "subsup", type="sup"))], "10<sup>6</sup>"),
        ([para("log", marked("2", "subsup", type="sub"))], "log<sub>2</sub>"),
        ([para("a:", BREAK, "  b:"), para("    c:\td")], "a:  \n  b:\n\n    c:\td"),
        ([para("not", marked(" ", "strong"), "able ", marked("a  b", "code"))], "not able `a  b`"),
        ([para("Split at ", marked(" ", "code"), " or ", marked(", ", "code"))], "` ` or `, `"),
        ([table([TALL, "b"], ["c"], ["d", "e", "f"])], "| (as above) | | c |\n| d | e | f |"),
        ([table(["a", TALL], ["b"], ["c", "d", "e"])], "| b | (as above) | |\n| c | d | e |"),
        ([table([node("tableCell", node("codeBlock", "a\n b"))])], "```<br>a<br> b<br>``` |"),
        ([table([node("tableCell", para("a", BREAK, "b"), para("c"))])], "| a<br>b<br>c |"),
        ([node("panel", para("Crashes"), panelType="error")], "> [error]\n>\n> Crashes"),
        ([node("extension", extensionKey="checklist"), node("syncBlock")], "checklist][syncBlock]"),
        ([para(node("inlineCard", data={"url": "http://c"}))], "{'url': 'http://c'}"),
        ([node("blockCard", datasource={"id": "1"})], "[blockCard]"),
        ([para("Seen", node("placeholder", text=" and unseen"))], "Seen"),
    ],
)
def test_a_document_reaches_the_agent_as_people_see_it(blocks, end):
    assert visible_text(reading.from_document(node("doc", *blocks)), "jira").endswith(end)


def emoticon(name):
    return f'<img class="emoticon" src="/images/icons/emoticons/{name}.png" alt="" border="0"/>'


@pytest.mark.parametrize(
    ("html", "end"),
    [
        ("<p>At &lt;!-- here</p><p>Mend it</p>", "At <!-- here\n\nMend it"),
        ("<p>```</p><pre>&lt;!-- a --&gt;</pre>", "!-- a -->\n```"),
        (f"<p>O{emoticon('thumbs_down')} 2<sup>8</sup><b> </b>b</p>", "O(n) 2<sup>8</sup> b"),
        (f"<table><tr><td>{emoticon('check')}</td><td>{emoticon('flag')}</td>", "(/) | (flag) |"),
        ('<h2>See <span class="image-wrap"><img src="/a.png"/></span></h2>', "See ![](/a.png)"),
        ('<object data="/a.mp4"><embed src="/a.mp4"/></object>', "[attachment: /a.mp4]"),
        ('<a href="/A-1" title="Do harm" class="issue-link"><del>A-1</del></a>', "[A-1](/A-1)"),
        (
            '<p>Run</p><div class="codeContent panelContent"><div class="error">Unable to find '
            "source-code formatter for language: ts.</div><pre>f()</pre></div>",
            "Run\n\n```\nf()\n```",
        ),
    ],
)
def test_rendered_wiki_markup_reaches_the_agent_as_it_was_meant(html, end):
    assert visible_text(reading.from_html(html), "jira").endswith(end)
