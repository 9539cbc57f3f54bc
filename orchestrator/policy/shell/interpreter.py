"""Follows every path through a command, tracks the possible shell states and records effects."""

import re
from collections.abc import Callable, Collection

from orchestrator.policy.disk import Disk
from orchestrator.policy.effects import Access, Act, Effects, Use
from orchestrator.policy.shell.expand import Expander
from orchestrator.policy.shell.state import Exits, ShellState, common, join, regardless
from orchestrator.shell import syntax
from orchestrator.shell.limits import MAX_STEPS, Budget
from orchestrator.shell.parser import Parser
from orchestrator.shell.simple import ASSIGNMENT
from orchestrator.shell.stand_ins import DOWNLOADED, UNKNOWN
from orchestrator.shell.syntax import Node, Redirect, Text, Word

Dispatch = Callable[["Interpreter", list[str], ShellState, str], Exits]

DECLARERS = ("export", "declare", "typeset", "local", "readonly")
_DESCRIPTOR = re.compile(r"\d*-?")
_NOT_FOLLOWED = (Use.REPLACE, Use.REMOVE_TREE, Use.REMOVE_FOUND)
_FIRST_PIPE_DESCRIPTOR = 63
_ROUNDS_BEFORE_GIVING_UP_DETAIL = 2


class Interpreter:
    def __init__(self, effects: Effects, workspace: str, dispatch: Dispatch) -> None:
        self.budget = Budget()
        self.effects = effects
        self.workspace = workspace
        self.disk = Disk(self.budget)
        self.aliases: dict[str, str] = {}
        self._functions: dict[str, list[Node]] = {}
        self._defined_in: dict[str, ShellState] = {}
        """The state in which each function was defined, kept until something calls the function."""
        self.jumps: list[ShellState] = []
        """The states at each `break`, `continue` and `return` so far."""
        self._dispatch = dispatch
        self._output: list[str] = []

    def follow(self, command: str, state: ShellState) -> None:
        self._subshell(Parser(command, self.budget).script(), [state], "")
        # A function with no visible call may still be called indirectly, so it is analysed too.
        while self._defined_in:
            name, state = self._defined_in.popitem()
            self._call(name, [UNKNOWN], state, "")

    def script(self, text: str, state: ShellState, stdin: str, *, new_shell: bool) -> Exits:
        if DOWNLOADED in text:
            self.effects.note(Act.RUN_DOWNLOAD)
            return regardless([state])
        with self.budget:
            node = Parser(text, self.budget).script()
            if not new_shell:
                return self._walk(node, [state], stdin)
            self.print(self._subshell(node, [state], stdin))
            return regardless([state])

    def run(self, arguments: list[str], state: ShellState, stdin: str) -> Exits:
        with self.budget:
            self.budget.spend(2 + len(arguments) // 4)
            # A function's definition may not have run, so its name is judged as a program too.
            outcome = self._dispatch(self, arguments, state, stdin)
            if arguments[0] in self._functions:
                return self._call(arguments[0], arguments[1:], state, stdin)
            return outcome

    def access(self, use: Use, written: str, state: ShellState) -> str:
        path = self.disk.resolve(state.cwd, written, follow=use not in _NOT_FOLLOWED)
        self.effects.add(Access(use, path, written))
        return path

    def print(self, text: str) -> None:
        self.budget.spend(0, len(text))
        self._output.append(text)

    def _subshell(self, node: Node, states: list[ShellState], stdin: str) -> str:
        """Follows `node` without keeping its changes of state, and returns its output."""
        starts = [state._replace(traps=()) for state in states]
        outer, self._output = self._output, []
        for end in self._walk(node, starts, stdin).either:
            self.run_traps(end)
        printed, self._output = self._output, outer
        return _one_text(printed)

    def run_traps(self, state: ShellState) -> None:
        for trap in state.traps:
            self.script(trap, state, "", new_shell=True)

    def _walk(self, node: Node, states: list[ShellState], stdin: str) -> Exits:
        self.budget.spend(len(states) * (1 + len(states[0].variables) // 16))
        match node:
            case syntax.Simple():
                return _combined([self._simple(node, state, stdin) for state in states])
            case syntax.AndOr():
                return self._and_or(node, states, stdin)
            case syntax.Pipeline(stages):
                for stage in stages:
                    stdin = self._subshell(stage, states, stdin)
                self.print(stdin)
            case syntax.Block(statements):
                outcome = Exits(states, [])
                for statement in statements:
                    live = outcome.either
                    states = live or states
                    outcome = self._walk_if_reached(statement, live, states, stdin)
                return outcome
            case syntax.Redirected():
                return _combined([self._redirected(node, state, stdin) for state in states])
            case syntax.Subshell(body):
                self.print(self._subshell(body, states, stdin))
            case syntax.Negated(body):
                succeeded, failed = self._walk(body, states, stdin)
                return Exits(failed, succeeded)
            case syntax.If():
                return self._if(node, states, stdin)
            case syntax.While():
                return regardless(self._while(node, states, stdin))
            case syntax.For():
                return regardless(join(*[self._for(node, state, stdin) for state in states]))
            case syntax.Case(words, bodies):
                self._walk(syntax.Test(words), states, stdin)
                ends = [self._walk(body, states, stdin).either for body in bodies]
                return regardless(join(states, *ends))
            case syntax.Test(words):
                for state in states:
                    self._expand(words, state, stdin)
            case syntax.Function(name, body):
                if not any(known is body for known in self._functions.setdefault(name, [])):
                    self.budget.spend(len(self._functions[name]))
                    self._functions[name].append(body)
                    self._defined_in[name] = common(states)
        return regardless(states)

    def _walk_if_reached(
        self, node: Node, states: list[ShellState], nearest: list[ShellState], stdin: str
    ) -> Exits:
        if states:
            return self._walk(node, states, stdin)
        # Code that seems unreachable is still judged. Only the states that it ends in are dropped.
        self._walk(node, nearest, stdin)
        return Exits([], [])

    def _and_or(self, node: syntax.AndOr, states: list[ShellState], stdin: str) -> Exits:
        succeeded, failed = self._walk(node.first, states, stdin)
        for operator, command in node.rest:
            if operator == "&&":
                after = self._walk_if_reached(command, succeeded, failed or states, stdin)
                succeeded, failed = after.succeeded, join(failed, after.failed)
            else:
                after = self._walk_if_reached(command, failed, succeeded or states, stdin)
                succeeded, failed = join(succeeded, after.succeeded), after.failed
        return Exits(succeeded, failed)

    def _if(self, node: syntax.If, states: list[ShellState], stdin: str) -> Exits:
        outcomes, remaining = [], states
        for condition, body in node.branches:
            chosen, remaining = self._walk_if_reached(condition, remaining, states, stdin)
            outcomes.append(self._walk_if_reached(body, chosen, states, stdin))
        outcomes.append(self._walk_if_reached(node.otherwise, remaining, states, stdin))
        return _combined(outcomes)

    def _while(self, node: syntax.While, states: list[ShellState], stdin: str) -> list[ShellState]:
        rounds = 0
        while True:
            tested = self._walk(node.condition, states, stdin)
            ends = self._round(node.body, tested.succeeded or states, stdin)
            widened = join(states, ends)
            if (rounds := rounds + 1) > _ROUNDS_BEFORE_GIVING_UP_DETAIL:
                widened = [common(widened)]
            if widened == states:
                return join(states, tested.failed)
            states = widened

    def _for(self, node: syntax.For, state: ShellState, stdin: str) -> list[ShellState]:
        states, early_ends = [state], []
        values = self._expand(node.words, state, stdin)
        for value in values or [UNKNOWN]:
            running_short = self.budget.steps_left < MAX_STEPS // 2
            value = UNKNOWN if running_short else value
            starts = join([state.assign(node.name, value) for state in states])
            if UNKNOWN in value:
                # An unknown value may be any number of words, so the loop is followed as a `while`.
                states = self._while(syntax.While(syntax.Test([]), node.body), starts, stdin)
            else:
                jumps_before = len(self.jumps)
                states = self._round(node.body, starts, stdin) or starts
                early_ends += self.jumps[jumps_before:]
            if running_short:
                break
        return join(states, early_ends)

    def _round(self, body: Node, states: list[ShellState], stdin: str) -> list[ShellState]:
        jumps_before = len(self.jumps)
        ends = self._walk(body, states, stdin).either
        self.budget.spend(len(self.jumps) - jumps_before)
        return join(ends, self.jumps[jumps_before:])

    def _expand(self, words: list[Word], state: ShellState, stdin: str) -> list[str]:
        return self._expander(state, stdin).arguments(words)

    def _simple(self, node: syntax.Simple, state: ShellState, stdin: str) -> Exits:
        words = node.words
        if words and len(words[0]) == 1 and words[0][0][0] in DECLARERS:
            return self._declare(node, state, stdin)
        arguments = self._expand(words, state, stdin)
        inner = state
        for assignment in node.assignments:
            inner = self._assign(assignment, inner, stdin, export=bool(arguments))
        stdin, files = self._open(node.redirects, state, stdin)
        if not arguments:
            if node.redirects and not files:
                self.print(stdin)  # `$(<file)` has no command, yet gives the file's text.
            substitutes = any(type(p) is syntax.Substitution for w in node.assignments for p in w)
            return Exits([inner], [inner] if substitutes else [])
        printed_before = len(self._output)
        outcome = self.run(arguments, inner, stdin)
        self._divert(printed_before, files)
        if inner is state:
            return outcome
        names = {name for name, v in inner.variables.items() if state.variables.get(name) is not v}
        return Exits(*([_restored(end, state, names) for end in ends] for ends in outcome))

    def _redirected(self, node: syntax.Redirected, state: ShellState, stdin: str) -> Exits:
        stdin, files = self._open(node.redirects, state, stdin)
        printed_before = len(self._output)
        outcome = self._walk(node.body, [state], stdin)
        self._divert(printed_before, files)
        return outcome

    def _expander(self, state: ShellState, stdin: str) -> Expander:
        def substitute(part: syntax.Substitution) -> str:
            with self.budget:
                output = self._subshell(part.body, [state], UNKNOWN if part.sigil == ">" else stdin)
            if part.sigil == "$":
                return output.rstrip("\n")
            pipe = f"/dev/fd/{_FIRST_PIPE_DESCRIPTOR + len(self.disk.contents)}"
            self.disk.contents[pipe] = output
            return pipe

        return Expander(state, self.disk, self.budget, substitute)

    def _declare(self, node: syntax.Simple, state: ShellState, stdin: str) -> Exits:
        """Follows `export a=$b` and similar commands, whose assignments are not word-split."""
        self._open(node.redirects, state, stdin)
        self._expand(node.assignments, state, stdin)
        arguments, inner = [], state
        for word in node.words:
            if type(word[0]) is Text and (found := ASSIGNMENT.match(word[0].text)):
                assigned = self._assign(word, state, stdin, export=False)
                inner = inner.assign(found[1], *assigned.variables[found[1]])
                arguments.append(found[1])
            else:
                arguments += self._expand([word], state, stdin)
        return self.run(arguments, inner, stdin)

    def _assign(self, word: Word, state: ShellState, stdin: str, *, export: bool) -> ShellState:
        expander, first, last = self._expander(state, stdin), word[0], word[-1]
        if isinstance(last, syntax.Array) and isinstance(first, Text):
            expander.text(word[:-1])
            text, values = first.text, expander.arguments(last.members)
        else:
            text, values = expander.text(word), None
        if not (found := ASSIGNMENT.match(text)):
            return state.assign(text.partition("[")[0], UNKNOWN)
        name, subscript, appends = found.groups()
        if subscript:
            values = [UNKNOWN]
        elif values is None:
            values = [(state.value(name) if appends else "") + text[found.end() :]]
        elif appends:
            values = [*state.variables.get(name, (UNKNOWN,)), *values]
        state = state.assign(name, *values)
        return state.export(name) if export else state

    def _open(
        self, redirects: list[Redirect], state: ShellState, stdin: str
    ) -> tuple[str, dict[str, bool]]:
        """Returns the command's stdin, and its output files with whether each is appended to."""
        files = {}
        for descriptor, operator, target in redirects:
            expander = self._expander(state, stdin)
            if operator.startswith("<<"):
                text = expander.text(target)
                stdin = text if descriptor in ("", "0") else stdin
                self.disk.contents[f"/dev/fd/{descriptor or 0}"] = text
                continue
            for value in expander.arguments([target]):
                if operator.endswith("&") and _DESCRIPTOR.fullmatch(value):
                    stdin = UNKNOWN if operator == "<&" else stdin
                    continue
                if "<" in operator:
                    text = self.disk.text_of(self.access(Use.READ, value, state))
                    stdin = text if descriptor in ("", "0") else stdin
                if ">" in operator:
                    path = self.access(Use.WRITE, value, state)
                    if descriptor in ("", "1") and path not in ("/dev/stdout", "/dev/fd/1"):
                        files[path] = operator.endswith(">>")
        return stdin, files

    def _divert(self, printed_before: int, files: dict[str, bool]) -> None:
        if not files:
            return
        text = _one_text(self._output[printed_before:])
        del self._output[printed_before:]
        for path, appends in files.items():
            self.disk.write(path, text, appends=appends)

    def _call(self, name: str, arguments: list[str], state: ShellState, stdin: str) -> Exits:
        self._defined_in.pop(name, None)
        inner = state.assign("@", *arguments)._replace(local=frozenset("@"))
        jumps_before = len(self.jumps)
        ends = [self._walk(body, [inner], stdin).either for body in self._functions[name][:]]
        ends.append(self.jumps[jumps_before:])
        del self.jumps[jumps_before:]
        restored = [_restored(end, state, end.local) for end in join(*ends)]
        return regardless([end._replace(local=state.local) for end in restored])


def _combined(outcomes: list[Exits]) -> Exits:
    if len(outcomes) == 1:
        return outcomes[0]
    return Exits(join(*(o.succeeded for o in outcomes)), join(*(o.failed for o in outcomes)))


def _one_text(printed: list[str]) -> str:
    """The joint output of several commands is unknown, since any of them may not have run."""
    printed = [text for text in printed if text]
    if len(printed) <= 1:
        return "".join(printed)
    return DOWNLOADED if any(DOWNLOADED in text for text in printed) else UNKNOWN


def _restored(state: ShellState, earlier: ShellState, names: Collection[str]) -> ShellState:
    variables = {name: value for name, value in state.variables.items() if name not in names}
    variables |= {name: earlier.variables[name] for name in names if name in earlier.variables}
    exported = state.exported.difference(names) | earlier.exported.intersection(names)
    return state._replace(variables=variables, exported=exported)
