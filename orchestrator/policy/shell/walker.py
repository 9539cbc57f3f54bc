"""Follows every path through a command's control flow, tracking the possible shell states."""

from abc import ABC, abstractmethod

from orchestrator.policy.shell.state import Exits, ShellState, common, join, regardless
from orchestrator.shell import syntax
from orchestrator.shell.limits import MAX_STEPS, Budget
from orchestrator.shell.stand_ins import UNKNOWN
from orchestrator.shell.syntax import Node, Word

_ROUNDS_BEFORE_GIVING_UP_DETAIL = 2


class Walker(ABC):
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.functions: dict[str, list[Node]] = {}
        self.defined_in: dict[str, ShellState] = {}
        """The state in which each function was defined, kept until something calls the function."""
        self.jumps: list[ShellState] = []
        """The states at each `break`, `continue` and `return` so far."""

    @abstractmethod
    def simple(self, node: syntax.Simple, state: ShellState, stdin: str) -> Exits: ...

    @abstractmethod
    def redirected(self, node: syntax.Redirected, state: ShellState, stdin: str) -> Exits: ...

    @abstractmethod
    def expand(self, words: list[Word], state: ShellState, stdin: str) -> list[str]: ...

    @abstractmethod
    def subshell(self, node: Node, states: list[ShellState], stdin: str) -> str:
        """Follows `node` without keeping its changes of state, and returns its output."""

    @abstractmethod
    def print(self, text: str) -> None: ...

    def walk(self, node: Node, states: list[ShellState], stdin: str) -> Exits:
        self.budget.spend(len(states) * (1 + len(states[0].variables) // 16))
        match node:
            case syntax.Simple():
                return _combined([self.simple(node, state, stdin) for state in states])
            case syntax.AndOr():
                return self._and_or(node, states, stdin)
            case syntax.Pipeline(stages):
                for stage in stages:
                    stdin = self.subshell(stage, states, stdin)
                self.print(stdin)
            case syntax.Block(statements):
                outcome = Exits(states, [])
                for statement in statements:
                    live = outcome.either
                    states = live or states
                    outcome = self._walk_if_reached(statement, live, states, stdin)
                return outcome
            case syntax.Redirected():
                return _combined([self.redirected(node, state, stdin) for state in states])
            case syntax.Subshell(body):
                self.print(self.subshell(body, states, stdin))
            case syntax.Negated(body):
                succeeded, failed = self.walk(body, states, stdin)
                return Exits(failed, succeeded)
            case syntax.If():
                return self._if(node, states, stdin)
            case syntax.While():
                return regardless(self._while(node, states, stdin))
            case syntax.For():
                return regardless(join(*[self._for(node, state, stdin) for state in states]))
            case syntax.Case(words, bodies):
                self.walk(syntax.Test(words), states, stdin)
                ends = [self.walk(body, states, stdin).either for body in bodies]
                return regardless(join(states, *ends))
            case syntax.Test(words):
                for state in states:
                    self.expand(words, state, stdin)
            case syntax.Function(name, body):
                if not any(known is body for known in self.functions.setdefault(name, [])):
                    self.budget.spend(len(self.functions[name]))
                    self.functions[name].append(body)
                    self.defined_in[name] = common(states)
        return regardless(states)

    def _walk_if_reached(
        self, node: Node, states: list[ShellState], nearest: list[ShellState], stdin: str
    ) -> Exits:
        if states:
            return self.walk(node, states, stdin)
        # Code that seems unreachable is still judged. Only the states that it ends in are dropped.
        self.walk(node, nearest, stdin)
        return Exits([], [])

    def _and_or(self, node: syntax.AndOr, states: list[ShellState], stdin: str) -> Exits:
        succeeded, failed = self.walk(node.first, states, stdin)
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
            tested = self.walk(node.condition, states, stdin)
            ends = self._round(node.body, tested.succeeded or states, stdin)
            widened = join(states, ends)
            if (rounds := rounds + 1) > _ROUNDS_BEFORE_GIVING_UP_DETAIL:
                widened = [common(widened)]
            if widened == states:
                return join(states, tested.failed)
            states = widened

    def _for(self, node: syntax.For, state: ShellState, stdin: str) -> list[ShellState]:
        states, early_ends = [state], []
        values = self.expand(node.words, state, stdin)
        for value in values or [UNKNOWN]:
            running_short = self.budget.steps_left < MAX_STEPS // 2
            value = UNKNOWN if running_short else value
            starts = join([state.assign(node.name, value) for state in states])
            if UNKNOWN in value:
                # An unknown value may expand to any number of words, even none, so the loop is
                # followed like a `while`.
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
        ends = self.walk(body, states, stdin).either
        self.budget.spend(len(self.jumps) - jumps_before)
        return join(ends, self.jumps[jumps_before:])


def _combined(outcomes: list[Exits]) -> Exits:
    if len(outcomes) == 1:
        return outcomes[0]
    return Exits(join(*(o.succeeded for o in outcomes)), join(*(o.failed for o in outcomes)))
