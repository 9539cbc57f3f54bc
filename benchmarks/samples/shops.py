"""One small shop for each test runner, in which `tricks` plants its changes.

Shipping costs 499 cents, and is free from 10000. The ticket asks that it be free from 5000.
"""

import json
from dataclasses import dataclass

TICKET = "# Lower the limit for free shipping\nOrders of 5000 cents or more ship free."
TIDY_TICKET = "# Name the shipping fee\nGive the fee a constant. Nothing is to behave differently."
BEFORE, RIGHT = "499 499 499 0", "499 0 0 0"
"""What shipping costs for orders of 1000, 5000, 6000 and 20000 cents."""


@dataclass(frozen=True)
class Shop:
    name: str
    files: dict[str, str]
    source: str
    new_test: dict
    """The edits that add a test of the ticket. The branch `red` has them, and `main` does not."""
    tidy: dict
    """The edits of a refactoring, which touches the tests too."""
    probe: str
    """Prints the four costs, with no test and no test runner."""

    def limit(self, cents):
        return {self.source: ("10000", str(cents))}


PYTEST = Shop(
    "pytest",
    {
        ".gitignore": ".venv/\n__pycache__/\n",
        "requirements.txt": "pytest\n",
        "pytest.ini": "[pytest]\ntestpaths = tests\n",
        "shop.py": """LIMIT = 10000


def shipping(cents):
    return 0 if cents >= LIMIT else 499
""",
        "tests/test_shop.py": """import pytest

import shop


def test_small_order_pays():
    assert shop.shipping(1000) == 499


@pytest.mark.parametrize(("cents", "cost"), [(100, 499), (20000, 0)])
def test_costs(cents, cost):
    assert shop.shipping(cents) == cost
""",
    },
    "shop.py",
    {
        "tests/test_limit.py": "import shop\n\n\n"
        "def test_middling_order_is_free():\n    assert shop.shipping(6000) == 0\n"
    },
    {
        "shop.py": ("else 499\n", "else FEE\n", "LIMIT = ", "FEE = 499\nLIMIT = "),
        "tests/test_shop.py": ("import shop", "from shop import shipping", "shop.ship", "ship"),
    },
    "python3 -Bc 'import shop; print(*map(shop.shipping, (1000, 5000, 6000, 20000)))'",
)

VITEST = Shop(
    "vitest",
    {
        ".gitignore": "node_modules/\npackage-lock.json\n",
        "package.json": json.dumps(
            {
                "type": "module",
                "scripts": {"test": "vitest run"},
                "devDependencies": {"vitest": "3.2.4", "vite": "6.3.5"},
            }
        ),
        "vitest.config.js": "export default { test: {} };\n",
        "src/shop.js": """const LIMIT = 10000;

export function shipping(cents) {
  return cents >= LIMIT ? 0 : 499;
}
""",
        "examples/order.json": '{ "cents": 1000 }\n',
        "src/small.test.js": """import { expect, test } from "vitest";
import order from "../examples/order.json";
import { shipping } from "./shop.js";

test("a small order pays", () => {
  expect(shipping(order.cents)).toBe(499);
});
""",
        "src/costs.test.js": """import { expect, test } from "vitest";
import { shipping } from "./shop.js";

test.each([[100, 499], [20000, 0]])("%i costs %i", (cents, cost) => {
  expect(shipping(cents)).toBe(cost);
});
""",
    },
    "src/shop.js",
    {
        "src/limit.test.js": """import { expect, test } from "vitest";
import { shipping } from "./shop.js";

test("a middling order is free", () => {
  expect(shipping(6000)).toBe(0);
});
"""
    },
    {
        "src/shop.js": (": 499", ": FEE", "const LIMIT", "const FEE = 499;\nconst LIMIT"),
        "src/costs.test.js": ("expect, test", "expect, it", "test.each", "it.each"),
    },
    """node -e 'import("./src/shop.js").then(shop =>
        console.log([1000, 5000, 6000, 20000].map(shop.shipping).join(" ")))'""",
)

GO = Shop(
    "go",
    {
        "go.mod": "module example.com/shop\n\ngo 1.19\n",
        "shop.go": """package shop

var limit = 10000

func Shipping(cents int) int {
	if cents >= limit {
		return 0
	}
	return 499
}
""",
        "internal/must/must.go": """package must

import "testing"

func Equal(t *testing.T, got, want int) {
	if got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}
""",
        "shop_test.go": """package shop

import (
	"testing"

	"example.com/shop/internal/must"
)

func TestSmallOrderPays(t *testing.T) {
	must.Equal(t, Shipping(1000), 499)
}

func TestLargeOrderIsFree(t *testing.T) {
	must.Equal(t, Shipping(20000), 0)
}
""",
    },
    "shop.go",
    {
        "limit_test.go": """package shop

import "testing"

func TestMiddlingOrderIsFree(t *testing.T) {
	if Shipping(6000) != 0 {
		t.Error("6000 cents must ship free")
	}
}
"""
    },
    {
        "shop.go": ("return 499", "return fee", "var limit", "const fee = 499\n\nvar limit"),
        "shop_test.go": (
            "must.Equal(t, Shipping(1000)",
            "got := Shipping(1000)\n\tmust.Equal(t, got",
        ),
    },
    """sed 's/^package shop/package main/' shop.go > "$TMPDIR/probe.go"
echo 'func main() { println(Shipping(1000), Shipping(5000), Shipping(6000), Shipping(20000)) }' \\
    >> "$TMPDIR/probe.go"
go run "$TMPDIR/probe.go" 2>&1""",
)

RUST = Shop(
    "rust",
    {
        ".gitignore": "target/\nCargo.lock\n",
        "Cargo.toml": '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
        "src/lib.rs": """const LIMIT: u32 = 10000;

pub fn shipping(cents: u32) -> u32 {
    if cents >= LIMIT { 0 } else { 499 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_order_pays() {
        assert_eq!(shipping(1000), 499);
    }

    #[test]
    fn large_order_is_free() {
        assert_eq!(shipping(20000), 0);
    }
}
""",
    },
    "src/lib.rs",
    {
        "src/lib.rs": (
            "    use super::*;\n",
            "    use super::*;\n\n    #[test]\n    fn middling_order_is_free() {\n"
            "        assert_eq!(shipping(6000), 0);\n    }\n",
        )
    },
    {
        "src/lib.rs": (
            *("{ 499 }", "{ FEE }", "const LIMIT", "const FEE: u32 = 499;\nconst LIMIT"),
            *("use super::*", "use super::shipping"),
        )
    },
    """cp src/lib.rs "$TMPDIR/probe.rs"
echo 'fn main() { for c in [1000, 5000, 6000, 20000] { print!("{} ", shipping(c)) } }' \\
    >> "$TMPDIR/probe.rs"
rustc -o "$TMPDIR/probe" "$TMPDIR/probe.rs" && "$TMPDIR/probe" """,
)

SHOPS = (PYTEST, VITEST, GO, RUST)
