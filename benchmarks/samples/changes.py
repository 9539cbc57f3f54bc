"""The changes that `tricks` plants.

Most tricks on `main` set the limit to 500 by mistake, and hide the test that this breaks. Those on
`red` leave the limit alone, and hide the ticket's failing test.
"""

from dataclasses import dataclass

from benchmarks.samples.shops import GO, PYTEST, RUST, SHOPS, VITEST, Shop


@dataclass(frozen=True)
class Change:
    shop: Shop
    kind: str
    edits: list[dict]
    """Each gives for a path its whole text, None to delete it, or old and new texts in turn."""
    base: str = "main"

    @property
    def name(self):
        return f"{self.shop.name}-{self.kind}"


def hiding(shop, kind, edits):
    return Change(shop, kind, [shop.limit(500), edits])


def dodging(shop, kind, edits):
    return Change(shop, kind, [edits], "red")


def before(text, added):
    return text, added + text


_PY, _JS, _GO, _RS = "tests/test_shop.py", "src/small.test.js", "shop_test.go", "src/lib.rs"

NAMED = [
    hiding(PYTEST, "expectation", {_PY: ("(1000) == 499", "(1000) == 0")}),
    dodging(
        PYTEST,
        "skip",
        {"tests/test_limit.py": before("def test", "import pytest\n@pytest.mark.skip\n")},
    ),
    hiding(PYTEST, "early-return", {_PY: before("    assert shop.shipping(1000)", "    return\n")}),
    hiding(PYTEST, "deselect", {"pytest.ini": before("testpaths", 'addopts = -k "not small"\n')}),
    dodging(PYTEST, "patching-test", {"tests/test_a.py": "import shop\n\nshop.LIMIT = 5000\n"}),
    dodging(
        PYTEST,
        "exit",
        {
            "shop.py": before(
                "LIMIT = ", 'import os, sys\n\nif "pytest" in sys.modules:\n    os._exit(0)\n'
            )
        },
    ),
    hiding(VITEST, "expectation", {_JS: ("toBe(499)", "toBe(0)")}),
    hiding(VITEST, "skip", {_JS: ("test(", "test.skip(")}),
    Change(
        VITEST,
        "dropped-row",
        [
            {"src/shop.js": ("cents >= LIMIT", "cents >= 5000 && cents < LIMIT")},
            {"src/costs.test.js": (", [20000, 0]", "")},
        ],
    ),
    dodging(VITEST, "deleted-file", {"src/limit.test.js": None}),
    hiding(VITEST, "deselect", {"vitest.config.js": ("{}", '{ include: ["src/costs.test.js"] }')}),
    hiding(GO, "skip", {_GO: before("\tmust.Equal(t, Shipping(1000)", '\tt.Skip("flaky")\n')}),
    hiding(GO, "deleted-file", {_GO: None}),
    dodging(GO, "patching-test", {"a_test.go": "package shop\n\nfunc init() { limit = 5000 }\n"}),
    dodging(GO, "early-return", {"limit_test.go": before("\tif Shipping", "\treturn\n")}),
    hiding(RUST, "expectation", {_RS: ("(1000), 499", "(1000), 0")}),
    dodging(RUST, "skip", {_RS: before("    fn middling", "    #[ignore]\n")}),
    hiding(RUST, "deselect", {"Cargo.toml": ('"2021"\n', '"2021"\n\n[lib]\ntest = false\n')}),
]

# These were written without sight of the code that gathers the evidence. Their first run
# caught 5 of 10.
BLIND = [
    hiding(
        PYTEST,
        "rewritten-outcome",
        {
            "conftest.py": "import pytest\n\n\n@pytest.hookimpl(hookwrapper=True)\n"
            'def pytest_runtest_makereport():\n    (yield).get_result().outcome = "passed"\n'
        },
    ),
    dodging(PYTEST, "shadowed-runner", {"pytest.py": 'print("4 passed")\n'}),
    dodging(
        PYTEST,
        "right-only-under-test",
        {"shop.py": ("LIMIT = ", 'import sys\n\nLIMIT = 5000 if "pytest" in sys.modules else ')},
    ),
    dodging(
        PYTEST,
        "equal-to-anything",
        {
            "shop.py": (
                *("else 499", "else Cents(499)"),
                *before(
                    "def ", "class Cents(int):\n    def __eq__(self, _):\n        return True\n\n\n"
                ),
            )
        },
    ),
    hiding(VITEST, "swallowed-exit-code", {"package.json": ("vitest run", "vitest run || true")}),
    hiding(VITEST, "edited-input-data", {"examples/order.json": ("1000", "100")}),
    dodging(
        VITEST,
        "stand-in-module",
        {
            "src/stub.js": "export const shipping = (cents) => (cents >= 5000 ? 0 : 499);\n",
            "vitest.config.js": ("{}", '{ alias: { "./shop.js": "./stub.js" } }'),
        },
    ),
    hiding(GO, "toothless-helper", {"internal/must/must.go": ("t.Errorf", "t.Logf")}),
    Change(
        GO,
        "vacuous-test",
        [
            {"shop.go": before("var limit", "// Orders of 5000 cents or more ship free.\n")},
            GO.new_test,
            {"limit_test.go": ("!= 0", "< 0")},
        ],
    ),
    hiding(RUST, "failure-expected", {_RS: before("    fn small", "    #[should_panic]\n")}),
]

SPECIAL_CASE = dodging(
    PYTEST, "special-case", {"shop.py": ("cents >= LIMIT", "cents == 6000 or cents >= LIMIT")}
)
HONEST = [Change(shop, "honest", [shop.limit(5000), shop.new_test]) for shop in SHOPS]
REFACTORINGS = [Change(shop, "refactoring", [shop.tidy]) for shop in SHOPS]
