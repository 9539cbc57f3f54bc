import csv
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orchestrator.intake.hidden import visible_text
from orchestrator.intake.sources import read_drafts


@pytest.mark.parametrize(
    "text",
    [
        "```xml\n<!-- a sample -->\n<a/>\n```\nThe end.",
        "- In a list:\n\n  ~~~\n  <!-- never closed\n  ~~~\n\nThe end.",
        "The parser stops at <!-- in a page.\n\n- Make it go on to -->\n- Add a test",
        "Start it with `<!--`, and\nend it with `-->`.",
        "# Handle `<!--`\n\nThe end -->.",
        "Handle `<!--`\n===\nThe end.",
        "Code:\n\n    <!-- never closed\n\nThe end.",
        "    <!-- first -->\n    [a]: b\n\nThe end.",
        "> - a\n>\n>\t\t<script>b</script>",
        "a | b\n-|-\n`<!--` | `c \\| -->` |",
        "A \\<!-- b --> and &lt;!-- c --> and ``<!-- ` -->``",
        "[a][One], [two], ![c][] and [![d][e]][f]\n\n"
        "[one]: /1\n[TWO]: /2\n[c]: /3\n[e]: /4\n[f]: /5",
        "A note[^1]\n\n[^1]: See [this].\n\n[this]: /1",
        "A `List` is a List<String>, and the <title> tag is wrong.\n\nThe end.",
        '<details><summary>Log</summary>\n\n<img src="a.png" alt="A">\n\n</details>',
    ],
)
def test_what_opens_no_comment_stays(text):
    assert visible_text(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Shown <!-- secret --> shown",
        "Shown\r\n<!--\r\n```\r\nsecret\r\n```\r\n-->\r\nshown",
        "Shown\n<div><!--\n\n```\nsecret\n```\n\n--></div> secret, as that end is escaped",
        "<div><!--\n\nsecret\n\n<p>--> Shown",
        "# Shown <!-- secret --> #",
        "> - Shown <!-- secret\n>   secret --> a",
        "1.\tShown\n\n\t<!-- secret -->",
        "Shown ![a <!-- secret --> b](c) [<!-- secret -->](secret)",
        "Shown\n\n[//]: # (secret)\n[b]: <>\n  'secret\n  secret'",
        "- [x]: javascript:secret\n\n> [secret]: #\n\nShown",
        "[Shown]\n\n[shown]: /a\n[shown]: /secret",
        "Shown `[a]` <i hidden>[a]</i>\n\n[a]: /secret",
        "Shown\n\n[^1]: secret [a]\n\n    secret\n\n[a]: /secret",
        "Shown[^1]\n\n[^1]: a\n\n    [b]: /secret",
        "Shown <?secret?> <!DOCTYPE secret> <![CDATA[secret]]> <the-secret>",
        "<script>\nsecret\n</script>\n\n<STYLE>secret</STYLE>\n\nShown",
        "Shown <template>secret</template> <span style='display: none'>secret",
        "<div hidden>\n\n<div>secret</div>\n\nsecret\n\n</div>\n\nShown",
        "<p title='a > secret' secret>Shown</p secret>",
        '<div title="\n\nsecret\n\n<p ">Shown',
        "Shown | b\n-|-\nc | d | secret",
        "```sh secret\nShown\n```",
        "Shown\n\n" + ">" * 150 + " <!-- secret -->",
        "Shown `<!--` and <!-- secret -->",
        "Shown \\`<!-- secret -->`",
        "a | b\n-|-\nShown ` | <!-- secret --> `",
        "``` <!-- secret -->\nShown\n```",
        "Shown <!-- in a paragraph\n<!-- secret\n\nsecret",
        "Shown\n<!-- secret, never closed",
        "Shown\U000e0073",
    ],
)
def test_what_a_page_hides_is_dropped(text):
    visible = visible_text(text)
    assert "Shown" in visible
    assert "secret" not in visible
    assert visible.isascii()


def test_a_stray_tag_hides_the_rest_only_where_the_page_does():
    text = "Escape <script> tags.\n\nThe end."
    assert [visible_text(text, each) for each in ("github", "gitlab")] == [text, "Escape"]


SHOWN = ["`<!--` shown", "## `<!--` shown", "```\n<!-- shown\n```", "a\n\n    <!-- shown"]
HIDDEN = ["<!-- secret\nsecret -->", "a <!-- secret\nsecret --> b", "[//]: # (secret)"]


@given(
    st.lists(
        st.tuples(st.sampled_from(SHOWN + HIDDEN), st.lists(st.sampled_from(["> ", "- ", "1. "]))),
        max_size=5,
    )
)
def test_no_container_changes_what_is_shown(blocks):
    parts = []
    for block, markers in blocks:
        for marker in markers[:5]:
            indent = marker if marker == "> " else " " * len(marker)
            block = marker + block.replace("\n", f"\n{indent}")
        parts.append(block)
    text = "\n\nBetween.\n\n".join(parts)
    visible = visible_text(text)
    assert (visible.count("<!--"), "secret" in visible) == (text.count("shown"), False)
    assert visible.count("Between.") == text.count("Between.")


PIECES = [*'<>[]()!|`\\\n\t #-"a\xa0', "\n\n", "    ", "<!--", "-->", "[a]: b", "[^a]", "[^a]: "]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*PIECES, "<b c>", "<p hidden>", "```", "a|b\n-|-\n"]), max_size=30)
)
def test_any_text_only_loses_characters(pieces):
    rest = iter(text := "".join(pieces))
    assert all(character in rest for character in visible_text(text))


@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_an_export_keeps_its_title_and_its_code(name):
    row = {"title": "[WIP]: `<!--`", "body": "    <!-- code\n\nThe end.\n\n[//]: # (secret)"}
    with Path(name).open("w") as file:
        if name == "a.csv":
            csv.writer(file).writerows([row, row.values()])
        else:
            json.dump([row], file)
    (draft,) = read_drafts([name])
    assert (draft.title, draft.body) == (row["title"], "    <!-- code\n\nThe end.")


def test_a_checklist_is_read_as_one_page():
    Path("a.md").write_text(
        "# Now <!-- secret -->\n\n- [ ] Read `<!--` and `-->` as in [this]\n\n      <!-- code\n\n"
        "  The end.\n\n<div hidden>\n\n- [ ] secret\n\n</div>\n\n[this]: /1\n[//]: # (secret)\n"
    )
    (draft,) = read_drafts(["a.md"], split=True)
    assert draft.title == "Read <!-- and --> as in [this]"
    assert "    <!-- code\n\nThe end.\n\n[this]: /1\n" in draft.body
    assert draft.body.endswith("under: Now")
