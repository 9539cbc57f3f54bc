from functools import partial

from orchestrator.domain.candidate import AlsoFails, Candidate
from orchestrator.domain.command import CommandResult
from orchestrator.domain.delivery import Approval, Delivery, Standing
from orchestrator.domain.jobs import Conflict, Inspection, Landing, Repair
from orchestrator.domain.progress import Progress, Stage
from orchestrator.domain.retry import retried
from orchestrator.domain.ticket import Kind
from orchestrator.domain.trace import Category
from orchestrator.domain.verdict import Verdict

PASSED, FAILED = ((CommandResult(command="make", exit_code=n, output=""),) for n in (0, 1))
YES, NO = (Verdict.model_construct(approve=approve, findings=[]) for approve in (True, False))
CLONED = Progress().begun(Kind.CHANGE).cloned("base", "base")
IMPLEMENTED = CLONED.run_ended("Done.", "", is_done=True)
COMMITTED = IMPLEMENTED.committed("first")
CHECKED = COMMITTED.checked(PASSED)
RED = COMMITTED.checked(FAILED, also_fails=AlsoFails.ON_BASE)
APPROVED = CHECKED.judged(YES)
READY = Standing("Ready.", Delivery.READY)
LANDING = APPROVED.with_job(Landing(previous=READY, approval=Approval("ada", "first")))
ON_TIP = LANDING.put_on_base("tip", "tip", "second", "")
REPAIR = ON_TIP.conflicted((Conflict("file"),))
INSPECTION = APPROVED.with_job(Inspection(previous=READY, head="theirs"))

retry = partial(
    retried,
    message=None,
    fresh=False,
    trust=False,
    failure=None,
    delivered=None,
    keeps_branch=False,
)


def test_each_transition_leads_to_its_stage():
    asked, rejected = CLONED.asked("Which?"), CHECKED.judged(NO)
    paths = {
        Stage.CLONE: [
            APPROVED.started_over(),
            APPROVED.following_up(Kind.CHANGE, READY, "More."),
            INSPECTION,
        ],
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
        Stage.PUT_ON_BASE: [LANDING, ON_TIP.base_moved(), retry(REPAIR).progress],
        Stage.LAND: [ON_TIP.checked(PASSED), ON_TIP.pushing("final", 0).base_moved()],
        Stage.AWAIT_PERSON: [asked],
        Stage.COMMIT: [IMPLEMENTED],
        Stage.CHECK: [
            COMMITTED,
            ON_TIP,
            INSPECTION.cloned_own_branch("theirs", "base"),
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
    assert trusted.job.trusted
    for later in (
        trusted.rebased("head", "second"),
        trusted.sent_back("Again."),
        trusted.following_up(Kind.CHANGE, READY, "More."),
        retry(trusted, message="Otherwise.").progress,
        retry(trusted, fresh=True).progress,
    ):
        assert later.candidate in (None, Candidate("second"))
        assert not later.job.trusted


def test_a_repair_keeps_the_approval_and_needs_a_verdict_of_its_own():
    for repair in (REPAIR, ON_TIP.checked(FAILED).sent_back("Mend it.")):
        assert (type(repair.job), repair.job.approval) == (Repair, LANDING.job.approval)
        assert repair.committed("third").checked(PASSED).stage is Stage.REVIEW
        assert retry(repair, fresh=True).progress.job.approval == LANDING.job.approval


def test_a_poisoned_session_loses_its_files_unless_it_is_trusted():
    poisoned = partial(retry, APPROVED, failure=Category.TOOL_RESULT_POISONING)
    assert (poisoned().progress.stage, *poisoned()[1:]) == (Stage.CLONE, True, True)
    progress, *dropped = poisoned(trust=True)
    assert (progress.stage, dropped) == (Stage.DELIVER, [False, False])


def test_a_message_about_delivered_work_is_a_follow_up():
    progress = retry(APPROVED, message="Also this.", delivered="first").progress
    assert (progress.stage, progress.job.request) == (Stage.CLONE, "Also this.")
