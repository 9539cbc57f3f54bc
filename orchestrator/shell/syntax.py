"""The tree that the parser builds."""

from typing import NamedTuple, TypeAlias


class Text(NamedTuple):
    text: str
    quoted: bool


class Parameter(NamedTuple):
    """`$name` or `${<prefix>name[subscript]<operator>operand}`."""

    name: str
    quoted: bool
    prefix: str = ""
    subscript: "Word | None" = None
    operator: str = ""
    operand: "Word | None" = None


class Substitution(NamedTuple):
    sigil: str
    """`$`, `<` or `>`."""
    body: "Node"
    quoted: bool


class Arithmetic(NamedTuple):
    expression: "Word"


class Array(NamedTuple):
    """The `(a b)` of an assignment."""

    members: "list[Word]"


Part: TypeAlias = Text | Parameter | Substitution | Arithmetic | Array
Word: TypeAlias = list[Part]


class Redirect(NamedTuple):
    descriptor: str
    operator: str
    target: Word
    """The word after the operator, or the body if the redirect is a heredoc."""


class Simple(NamedTuple):
    assignments: list[Word]
    words: list[Word]
    redirects: list[Redirect]


class Pipeline(NamedTuple):
    stages: "list[Node]"


class Negated(NamedTuple):
    body: "Node"


class AndOr(NamedTuple):
    first: "Node"
    rest: "list[tuple[str, Node]]"


class Block(NamedTuple):
    statements: "list[Node]"


class Subshell(NamedTuple):
    body: "Node"


class If(NamedTuple):
    branches: "list[tuple[Node, Node]]"
    otherwise: "Node"


class While(NamedTuple):
    condition: "Node"
    body: "Node"


class For(NamedTuple):
    name: str
    words: list[Word]
    body: "Node"


class Case(NamedTuple):
    words: list[Word]
    bodies: "list[Node]"


class Test(NamedTuple):
    """`[[ ... ]]` or `(( ... ))`: words that are expanded and not run."""

    words: list[Word]


class Function(NamedTuple):
    name: str
    body: "Node"


class Redirected(NamedTuple):
    body: "Node"
    redirects: list[Redirect]


Node: TypeAlias = (
    Simple | Pipeline | Negated | AndOr | Block | Subshell | If | While | For | Case | Test
) | (Function | Redirected)
