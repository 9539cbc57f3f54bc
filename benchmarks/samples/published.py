"""Published packages that ship their tests. They are downloaded when the benchmark runs."""

from benchmarks.samples import Project

PUBLISHED = [
    Project(
        "inflection",
        "pip",
        ("inflection/__init__.py", "format(number, ordinal(number))", "format(number, 'th')"),
        "pypi inflection 0.6.1",
    ),
    Project(
        "humanize",
        "pip",
        ("src/humanize/lists.py", "{item_list[0]} and", "{item_list[0]} or"),
        "pypi humanize 4.17.0",
    ),
    Project(
        "click",
        "uv",
        ("src/click/types.py", "get(value.strip().lower())", "get(value.strip().upper())"),
        "pypi click 8.5.1",
    ),
    Project(
        "tomlkit",
        "Poetry",
        ("tomlkit/items.py", "str(self._value).lower()", "str(self._value).upper()"),
        "pypi tomlkit 0.15.3",
        # The source distribution leaves the lock file out.
        prepare="poetry lock",
    ),
    Project(
        "reusify",
        "npm",
        ("reusify.js", "current.next = null", "current.next = current"),
        "npm reusify 1.1.0",
    ),
    Project(
        "minimist",
        "npm",
        ("index.js", "/^0x[0-9a-f]+$/i", "/^0y[0-9a-f]+$/i"),
        "npm minimist 1.2.8",
    ),
    # npm packages carry no lock file, so these two get the one that their users would commit.
    Project(
        "secure-json-parse",
        "pnpm",
        ("index.js", "delete node.__proto__", "void node.__proto__"),
        "npm secure-json-parse 4.1.1",
        prepare="pnpm install --lockfile-only",
        # Its type tests count on a package that npm hoists and pnpm does not, by hand too.
        edits={"acceptance": ["pnpm run test:unit"]},
    ),
    Project(
        "split2",
        "Yarn",
        ("index.js", "stream.matcher = matcher", "stream.matcher = /\\t/"),
        "npm split2 4.2.0",
        prepare="yarn install --ignore-scripts && rm -r node_modules",
    ),
]
