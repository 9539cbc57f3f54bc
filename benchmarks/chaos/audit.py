"""Holds what the product recorded against the faults that were caused and the model's bill."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from benchmarks.chaos.agent import files_of
from benchmarks.chaos.faults import ANSWERS, DAMAGE
from orchestrator.store.records.events import read_events
from support.steps import STEP_USD
from support.world import git

BUSY = {"429", "429 with retry-after", "529", "500", "broken stream"}
REFUSALS = {"403", "unknown 400"}
NO_DATABASE = "no database"
"""Any fault that keeps a worker from writing to it."""
CUTS = {"kill", "freeze", NO_DATABASE}
"""The faults that docs/money.md allows a response for."""
# A reason is true if the attempt met one of these faults. The first pattern that matches counts.
REASONS = {
    r"Worker \S+ died, froze or lost the database|Parked: its worker": CUTS,
    r"Held up.*This process froze": {"freeze"},
    r"Held up.*The database \S+ cannot be used": {NO_DATABASE},
    r"Held up.*(nearly full|No space left|out of disk space|disk is full|full disk)": {"full disk"},
    r"Held up.*(was deleted|was damaged|No such file or directory)": set(DAMAGE),
    r"Held up.*(git \S+ failed|the sandbox ended)": {*DAMAGE, "full disk"},
    r"The model's API is unavailable": BUSY,
    r"The model's API refused the account": {"401", "spend limit"},
    r"The model's API refused (its request|every request)": REFUSALS,
    r"The model's API refused this ticket": {*REFUSALS, "500"},
    r"The model \S+ is not available": {"unavailable model"},
}


@dataclass
class Attempt:
    """From a worker's claim of a ticket to its next change of state."""

    ticket: str
    worker: int
    began: float
    events: list = field(default_factory=list)
    """Up to the next claim."""
    faults: list = field(default_factory=list)
    served: list = field(default_factory=list)
    met: set = field(default_factory=set)
    """The kinds of fault that can explain what became of it."""

    @property
    def ending(self):
        return next((event for event in self.events[1:] if event.kind == "state"), None)

    @property
    def ended(self):
        return self.ending.at if self.ending else math.inf

    def overlaps(self, fault, lasting=0):
        return fault.began <= self.ended and fault.ended + lasting >= self.began

    def is_hit_by(self, fault):
        is_aimed = fault.ticket in (None, self.ticket) and fault.worker in (None, self.worker)
        return is_aimed and self.overlaps(fault)


def read_histories(site):
    """Each ticket's attempts, with what happened to them."""
    # SQLite is on the disk that fills, and a worker can freeze while it holds the write lock.
    blocking = {"database outage"} if site.server else {"database outage", "full disk", "freeze"}
    histories = {}
    for name in site.names:
        attempts = histories[name] = []
        for event in read_events(site.service.database, name):
            if event.kind == "state" and event.data["state"] == "running":
                worker = re.search(r"-(\d+)-\w+ has it", event.data["reason"])[1]
                attempts.append(Attempt(name, int(worker), event.at))
            if attempts:
                attempts[-1].events.append(event)
        for served in (each for each in site.served if each.ticket == name):
            [each for each in attempts if each.began <= served.at][-1].served.append(served)
        for attempt in attempts:
            attempt.faults = [fault for fault in site.faults if attempt.is_hit_by(fault)]
            attempt.met = {fault.kind for fault in attempt.faults}
            for fault in site.faults:
                # A claim that waited for the database has that much less of its lease.
                if fault.kind in blocking and attempt.overlaps(fault, lasting=0.5):
                    attempt.met.add(NO_DATABASE)
                # Damage lies there until an attempt in that home comes upon it.
                if fault.kind in DAMAGE and fault.ticket == name and fault.began <= attempt.ended:
                    attempt.met.add(fault.kind)
    return histories


def felt(histories):
    """The faults that hit an attempt under way."""
    return {fault for attempts in histories.values() for each in attempts for fault in each.faults}


def audit(site, histories):
    """Figures, and a line for each guarantee that was broken."""
    figures, broken = Counter(tickets=len(histories)), []
    for name, attempts in histories.items():
        ticket = site.service.show(name)
        for check in (check_delivery, check_reasons, check_ledger, check_repeats):
            broken += [f"{name} {problem}" for problem in check(site, ticket, attempts, figures)]
    for log in site.logs():
        if "Traceback" in (text := log.read_text()):
            broken.append(f"{log.name} has a traceback:\n{text[text.index('Traceback') :][:3000]}")
    return figures, broken


def check_delivery(site, ticket, attempts, figures):
    if ticket.state != "succeeded":
        yield f"is {ticket.state} after the faults have passed: {ticket.reason}"
        return
    figures["tickets delivered"] += 1
    world, name = site.world, ticket.id
    if git(world.repo, "reflog", "--format=%H", ticket.branch) != ticket.commit:
        yield "was pushed other than once"
    if (paths := world.delivered_paths(name)) != sorted(files_of(name)):
        yield f"changed {paths}"
    elif (files := {path: world.delivered(path, name) for path in paths}) != files_of(name):
        yield f"delivered {files}"
    endings = [each.ending.data["state"] for each in attempts if each.ending]
    heard = {key: body["state"] for key, body in site.posts if body["id"] == name}
    if Counter(heard.values()) != Counter(state for state in endings if state != "queued"):
        yield f"was not notified under one key for each ending: {heard}"


def check_reasons(site, ticket, attempts, figures):
    """Every reason that the ticket ever waited or stopped for, not only its last."""
    for number, attempt in enumerate(attempts):
        if not attempt.ending or attempt.ending.data["state"] == "succeeded":
            continue
        state, reason = attempt.ending.data["state"], attempt.ending.data["reason"]
        figures["waits" if state == "queued" else "stops"] += 1
        so_far = attempts[: number + 1]
        if not (is_true(reason, so_far) and is_true_of_others(reason, so_far, site)):
            yield f"at {attempt.ended:.2f} met {sorted(attempt.met)}, and was {state}: {reason}"


def is_true(reason, attempts):
    kinds = next((kinds for words, kinds in REASONS.items() if re.match(words, reason)), set())
    if kinds <= set(ANSWERS):
        # It must be about the API's last answer, and not an earlier one.
        answers = [fault for fault in attempts[-1].faults if fault.kind in ANSWERS]
        last = max(answers, key=lambda fault: fault.began, default=None)
        if not last or any(served.at > last.began for served in attempts[-1].served):
            return False
        kinds = kinds & {last.kind}
        status = re.search(r"(?:HTTP|API Error:) (\d{3})", reason)
        if status and int(status[1]) != getattr(ANSWERS[last.kind], "status", None):
            return False
    if reason.startswith("Held up too often"):
        waits = [each.ending.data["state"] for each in attempts[-7:-1]]
        if waits != ["queued"] * 6:
            return False
    return bool(kinds & attempts[-1].met) and len(streak(attempts, kinds)) >= times_in_a_row(reason)


def times_in_a_row(reason):
    return int(found[1]) if (found := re.search(r"(\d+) times in a row", reason)) else 1


def streak(attempts, kinds):
    """The latest that met such a fault, back to one that met none and finished a turn."""

    def goes_on(attempt):
        return kinds & attempt.met or len({each.step for each in attempt.served} - {None}) < 2

    return [each for each in takewhile(goes_on, reversed(attempts)) if kinds & each.met]


def is_true_of_others(reason, attempts, site):
    last = attempts[-1]
    if "while it answered other tickets" in reason:
        began = streak(attempts, {*REFUSALS, "500"})[times_in_a_row(reason) - 1].began
        others = (each for each in site.served if each.ticket != last.ticket)
        return any(began <= each.at <= last.ended for each in others)
    if found := re.search(r"refused every request of (.*?) \(", reason):
        refused = {each.ticket for each in site.faults if each.kind in REFUSALS}
        return set(found[1].split(", ")) <= refused
    return True


def check_ledger(site, ticket, attempts, figures):
    recorded = {run.id: run.cost_usd for run in ticket.runs}
    if not math.isclose(sum(recorded.values()), ticket.cost_usd, abs_tol=1e-6):
        yield "has a cost that is not the sum of its runs"
    for attempt in attempts:
        runs = {event.run_id for event in attempt.events if event.run_id}
        served = sum(each.usd for each in attempt.served)
        missing = round(served - sum(recorded[run] for run in runs), 5)
        figures["dollars served"] += served
        figures["dollars missing from the ledger"] += missing
        figures["attempts with money missing"] += missing > 0
        if not 0 <= missing <= round(may_lack(attempt), 5):
            yield f"at {attempt.ended:.2f} met {sorted(attempt.met)}, and lacks ${missing}"


def may_lack(attempt):
    """The bound in docs/money.md."""
    if not attempt.met & CUTS:
        return 0
    broken = takewhile(lambda served: served.step is None, reversed(attempt.served[:-1]))
    was_held_up = bool(attempt.met & {"freeze", NO_DATABASE})
    return STEP_USD + was_held_up * sum(served.usd for served in broken)


def check_repeats(site, ticket, attempts, figures):
    """Losing two responses to one fault would send a conversation back a step."""
    for role in ("implementer", "reviewer"):
        asked = [
            (served.step, served.at, attempt)
            for attempt in attempts
            for served in attempt.served
            if served.role == role and served.step is not None
        ]
        for (earlier, _, before), (later, at, after) in pairwise(asked):
            figures["responses paid twice"] += later == earlier
            if later < earlier:
                yield f"at {at:.2f} sent its {role} back from step {earlier} to {later}"
            elif later == earlier and not (before.met | after.met) - set(ANSWERS):
                yield f"at {at:.2f} paid twice for step {later} of its {role}, for no fault"
