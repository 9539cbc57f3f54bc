"""Reads lists, pipelines and compound commands.

tree-sitter-bash is not used because it misreads valid commands and reports no error: it joins the
line after `a | b | c` to `c` when that line has a redirect, and splits `$a/$b/c` in two.
"""

import re

from orchestrator.shell import syntax
from orchestrator.shell.limits import Budget
from orchestrator.shell.simple import SimpleCommandReader
from orchestrator.shell.syntax import Block, Node, Parameter, Subshell, Text, Word

_END = r"(?=[ \t\n|&;()<>]|\\\n|\Z)"
_OPENER = re.compile(rf"(?:if|while|until|for|select|case|function|coproc|\{{|\[\[){_END}|\(")
_CLOSER = re.compile(rf"(?:then|elif|else|fi|do|done|esac|\}}){_END}|\)|;;|;&|\Z")
_PREFIX = re.compile(r"!(?=[ \t])|time(?:[ \t]+-p)?(?=[ \t]+[^- \t\n;]|\()")
_KEYWORD = re.compile(rf"(?:[a-z]+|[{{}}]|\]\]){_END}")
_FUNCTION = re.compile(r"""([^ \t\n|&;()<>'"\\$`=]++)[ \t]*+\([ \t]*+\)""")
_PARENTHESES = re.compile(r"[ \t]*+\([ \t]*+\)")
_NAME = re.compile(r"[\w:.-]+")
_AND_OR = re.compile(r"&&|\|\|")
_PIPE = re.compile(r"\|&|\|(?!\|)")
_SEMICOLON = re.compile(r";(?![;&])")
_CASE_END = re.compile(r";;&?|;&")
_TEST_OPERATOR = re.compile(r"[&|()]|[<>](?!\()")
_COUNTER = re.compile(r"\b([A-Za-z_]\w*+) *+=")


class Parser(SimpleCommandReader):
    def __init__(self, source: str, budget: Budget) -> None:
        super().__init__(source, budget)
        self.pipelines: set[tuple[range, ...]] = set()
        """The source ranges of each pipeline's stages, except within backticks and heredocs."""

    def script(self) -> Node:
        body = self._block(may_be_empty=True)
        if self.peek():
            self.fail()
        if self.open_heredocs:
            self.fail("a heredoc has no body")
        return body

    def substituted(self) -> Node:
        outer = self.open_heredocs, self.in_substitution
        self.open_heredocs, self.in_substitution = [], True
        body = self._block(may_be_empty=True)
        if self.open_heredocs or not self.take(")"):
            self.fail()
        self.open_heredocs, self.in_substitution = outer
        return body

    def _block(self, *, may_be_empty: bool = False) -> Node:
        statements: list[Node] = []
        with self.budget:
            self.skip_lines()
            while not _CLOSER.match(self.source, self.position):
                statement = self._and_or()
                in_background = self.take("&")
                statements.append(Subshell(statement) if in_background else statement)
                if not (in_background or self.match(_SEMICOLON) or self.peek() == "\n"):
                    break
                self.skip_lines()
        if not statements and not may_be_empty:
            self.fail()
        return statements[0] if len(statements) == 1 else Block(statements)

    def _block_until(self, keyword: str) -> Node:
        body = self._block()
        self._expect(keyword)
        return body

    def _keyword(self, keyword: str) -> bool:
        found = _KEYWORD.match(self.source, self.position)
        return found is not None and found[0] == keyword and self.take(keyword)

    def _expect(self, keyword: str) -> None:
        if not self._keyword(keyword):
            self.fail("" if self.peek() else f"`{keyword}` is missing")

    def _and_or(self) -> Node:
        first, rest = self._pipeline(), []
        while operator := self.match(_AND_OR):
            self.skip_lines()
            rest.append((operator[0], self._pipeline()))
        return syntax.AndOr(first, rest) if rest else first

    def _pipeline(self) -> Node:
        negated = False
        while prefix := self.match(_PREFIX):
            self.budget.spend()
            negated ^= prefix[0] == "!"
            self.skip_blanks()
        stages, spans = [], []
        while True:
            start = self.position
            stages.append(self._command())
            spans.append(range(start, self.end_of_last_word))
            if not self.match(_PIPE):
                break
            self.skip_lines()
        if len(stages) > 1:
            self.pipelines.add(tuple(spans))
        node = syntax.Pipeline(stages) if len(stages) > 1 else stages[0]
        return syntax.Negated(node) if negated else node

    def _command(self) -> Node:
        if opener := self.match(_OPENER):
            self.skip_blanks()
            body = self._compound(opener)
            redirects = list(iter(self.redirect, None))
            return syntax.Redirected(body, redirects) if redirects else body
        if _CLOSER.match(self.source, self.position):
            self.fail()
        if function := self.match(_FUNCTION):
            return self._function(function[1])
        return self.simple_command()

    def _compound(self, opener: re.Match[str]) -> Node:
        match opener[0]:
            case "(":
                return self._parenthesised(opener.start())
            case "{":
                return self._block_until("}")
            case "[[":
                return self._test()
            case "if":
                return self._if()
            case "while":
                return syntax.While(self._block_until("do"), self._block_until("done"))
            case "until":
                condition = syntax.Negated(self._block_until("do"))
                return syntax.While(condition, self._block_until("done"))
            case "for" | "select":
                return self._for()
            case "case":
                return self._case()
            case "function":
                name = (self.match(_NAME) or self.fail())[0]
                self.match(_PARENTHESES)
                return self._function(name)
            case _:
                with self.budget:
                    return Subshell(self._command())

    def _parenthesised(self, start: int) -> Node:
        self.position = start
        if (expression := self.double_parentheses()) is not None:
            return syntax.Test([expression])
        self.take("(")
        body = self._block()
        return Subshell(body) if self.take(")") else self.fail()

    def _function(self, name: str) -> Node:
        self.skip_lines()
        if not _OPENER.match(self.source, self.position):
            self.fail()
        with self.budget:
            return syntax.Function(name, self._command())

    def _test(self) -> Node:
        words = []
        self.skip_lines()
        while not self._keyword("]]"):
            self.budget.spend()
            if not self.match(_TEST_OPERATOR):
                words.append(self.required_word())
            # In a regular expression such as `(#|;)`, a hash does not start a comment.
            self.take("#")
            self.skip_lines()
        return syntax.Test(words)

    def _if(self) -> Node:
        branches = [(self._block_until("then"), self._block())]
        while self._keyword("elif"):
            branches.append((self._block_until("then"), self._block()))
        otherwise = self._block() if self._keyword("else") else Block([])
        self._expect("fi")
        return syntax.If(branches, otherwise)

    def _for(self) -> Node:
        if (header := self.double_parentheses()) is not None:
            text = "".join(part.text for part in header if isinstance(part, Text))
            counters: list[Word] = [[Text(f"{name}=0", False)] for name in _COUNTER.findall(text)]
            loop = syntax.While(syntax.Test([header]), self._loop_body())
            return Block([syntax.Simple(counters, [], []), loop])
        name = (self.match(_NAME) or self.fail())[0]
        self.skip_lines()
        if not self._keyword("in"):
            return syntax.For(name, [[Parameter("@", True)]], self._loop_body())
        words = []
        self.skip_blanks()
        while word := self.word():
            words.append(word)
            self.skip_blanks()
        return syntax.For(name, words, self._loop_body())

    def _loop_body(self) -> Node:
        self.skip_blanks()
        self.take(";")
        self.skip_lines()
        if self._keyword("{"):
            return self._block_until("}")
        self._expect("do")
        return self._block_until("done")

    def _case(self) -> Node:
        words, bodies = [self.required_word()], []
        self.skip_lines()
        self._expect("in")
        self.skip_lines()
        while not self._keyword("esac"):
            self.take("(")
            while True:
                words.append(self.required_word())
                self.skip_blanks()
                if not self.take("|"):
                    break
            if not self.take(")"):
                self.fail()
            bodies.append(self._block(may_be_empty=True))
            if not self.match(_CASE_END):
                self._expect("esac")
                break
            self.skip_lines()
        return syntax.Case(words, bodies)
