from functools import partial

from orchestrator.domain.command import CommandResult
from orchestrator.domain.delivery import Landing
from orchestrator.domain.progress import Progress, Stage
from orchestrator.domain.trace import Category
from orchestrator.domain.verdict import Verdict

PASSED, FAILED = ((CommandResult(command="make", exit_code=n, output=""),) for n in (0, 1))
YES, NO = (Verdict.model_construct(approve=approve, findings=[]) for approve in (True, False))
CLONED = Progress().cloned("base", "base")
IMPLEMENTED = CLONED.run_ended("Done.", "", is_done=True)
COMMITTED = IMPLEMENTED.committed("first")
CHECKED = COMMITTED.checked(PASSED)
RED = COMMITTED.checked(FAILED, red_base="key")
APPROVED = CHECKED.judged(YES)
LANDING = APPROVED.to_land().cloned_own_branch("first", "base")
ON_TIP = LANDING.taken_from_branch("first").put_on_base("tip", "tip", "second", Landing())

retry = partial(
    Progress.retried,
    message=None,
    fresh=False,
    trust=False,
    failure=None,
    delivered=None,
    has_open_pull=False,
)


def test_each_transition_leads_to_its_stage():
    asked, rejected = CLONED.asked("Which?"), CHECKED.judged(NO)
    paths = {
        Stage.CLONE: [Progress(), APPROVED.started_over(), APPROVED.following_up("More.")],
        Stage.IMPLEMENT: [
            CLONED,
            CLONED.run_ended("", "", is_done=False),
            IMPLEMENTED.changed_nothing(),
            IMPLEMENTED.out_of_rounds("Again."),
            rejected.sent_back("Again."),
            retry(asked, message="This.").progress,
            retry(rejected, message="So.").progress,
        ],
        Stage.MOVE: [retry(RED).progress, retry(RED, message="So.").progress],
        Stage.PUT_ON_BASE: [LANDING, ON_TIP.base_moved(), retry(ON_TIP.conflicted()).progress],
        Stage.LAND: [ON_TIP.checked(PASSED)],
        Stage.ANSWER: [asked],
        Stage.COMMIT: [IMPLEMENTED],
        Stage.CHECK: [
            COMMITTED,
            ON_TIP,
            APPROVED.rebased("head", "second"),
            retry(COMMITTED.checked(FAILED)).progress,
            retry(RED).progress.moved("second", "tree"),
            retry(RED).progress.stayed(),
        ],
        Stage.REVIEW: [CHECKED, CHECKED.verdict_missing("None given.")],
        Stage.REWORK: [COMMITTED.checked(FAILED), rejected, rejected.out_of_rounds("Again.")],
        Stage.DELIVER: [APPROVED, retry(APPROVED).progress],
    }
    assert set(paths) == set(Stage)
    for stage, reached in paths.items():
        assert [progress.stage for progress in reached] == [stage] * len(reached)


def test_nothing_about_a_commit_outlives_it():
    trusted = retry(APPROVED, trust=True).progress.verdict_missing("None given.")
    assert trusted.trusted
    for later in (
        trusted.rebased("head", "second"),
        trusted.sent_back("Again."),
        trusted.following_up("More."),
        retry(trusted, message="Otherwise.").progress,
        retry(trusted, fresh=True).progress,
    ):
        about_the_commit = (later.checks, later.verdict, later.verdict_problems, later.trusted)
        assert about_the_commit == (None, None, (), False)


def test_a_poisoned_session_loses_its_files_unless_it_is_trusted():
    poisoned = partial(retry, APPROVED, failure=Category.TOOL_RESULT_POISONING)
    assert (poisoned().progress.stage, *poisoned()[1:]) == (Stage.CLONE, True, True)
    progress, *dropped = poisoned(trust=True)
    assert (progress.stage, dropped) == (Stage.DELIVER, [False, False])


def test_a_message_about_delivered_work_is_a_follow_up():
    progress = retry(APPROVED, message="Also this.", delivered="first").progress
    assert (progress.stage, progress.request) == (Stage.CLONE, "Also this.")
