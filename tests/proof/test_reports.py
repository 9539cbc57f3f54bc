"""JUnit reports, as real runners write them and as a change may spoil them."""

import shutil
import subprocess

import pytest

from orchestrator.attempt.environment.junit import Reports
from orchestrator.domain.check_run import CheckRun
from orchestrator.domain.command import CommandResult
from orchestrator.domain.secrets import Secrets
from support import missing

PYTHON = "def test_{name}():\n    assert 1 == {value}\n"
NODE = "test('{name}', () => assert.equal(1, {value}))\n"
NODE_HEAD = "const test = require('node:test'), assert = require('node:assert')\n"
RUNNERS = {
    "pytest -q --junitxml=out/report.xml": ("test_a.py", "", PYTHON),
    "node --test --test-reporter=junit > out/report.xml": ("a.test.js", NODE_HEAD, NODE),
}


def run(folder, command, secrets=None):
    (folder / "out").mkdir(parents=True, exist_ok=True)
    reports = Reports(folder, ["out/*.xml"], secrets or Secrets())
    done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)
    return reports.after(CommandResult(command=command, exit_code=done.returncode, output=""))


def written(folder, report, **options):
    (folder / "made").write_bytes(report if isinstance(report, bytes) else report.encode())
    return run(folder, "cp made out/report.xml", **options)


@pytest.mark.slow
@pytest.mark.parametrize("command", RUNNERS)
def test_a_failure_is_the_same_whatever_else_passes(tmp_path, command):
    shutil.which(command.split()[0]) or missing(command)
    file, head, test = RUNNERS[command]

    def with_tests(folder, **values):
        (tmp_path / folder).mkdir()
        tests = (test.format(name=name, value=value) for name, value in values.items())
        (tmp_path / folder / file).write_text(head + "".join(tests))
        return run(tmp_path / folder, command)

    base = CheckRun((with_tests("base", wanted=2, unrelated=2),))
    assert base.fails_like(with_tests("mended", error=1, wanted=1, unrelated=2))
    assert not base.fails_like(with_tests("worse", added=2, wanted=1, unrelated=2))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_status_and_each_row_of_one_name_counts(tmp_path, encoding):
    report = f"""<testsuite><testsuite>
        <testcase classname="größe" name="row"/><testcase classname="größe" name="row"/>
        <testcase classname="a b" name="a b c"><skipped/></testcase>
        <testcase name="{tmp_path}/file.js"><failure/></testcase>
        <testcase name="hunter2-hunter2"><error/></testcase>
        <testcase name="late"><failure message="ImportError: cannot import x"/></testcase>
    </testsuite></testsuite>"""
    ran = written(tmp_path, report.encode(encoding), secrets=Secrets({"hunter2-hunter2": "KEY"}))
    assert ran.tests == {
        "größe::row": "passed",
        "größe::row #2": "passed",
        "a b c": "skipped",
        "file.js": "failed",
        "[redacted]": "error",
        "late": "error",
    }


@pytest.mark.parametrize(
    "report",
    [
        "",
        "<testsuite><testcase",
        "<coverage/>",
        '<?xml version="1.0" encoding="nonsense"?><testsuite/>',
        "<testsuite>" * 5000 + "</testsuite>" * 5000,
    ],
    ids=range(5),
)
def test_a_report_that_cannot_be_read_is_named(tmp_path, report):
    ran = written(tmp_path, report)
    assert ran.tests is None
    assert ran.unreadable[0].startswith("out/report.xml is not JUnit XML")


def test_only_a_file_that_the_command_wrote_in_its_checkout_counts(tmp_path):
    assert written(tmp_path, '<testsuite><testcase name="a"/></testsuite>').tests
    assert run(tmp_path, "true").tests is None
    assert run(tmp_path, "ln -s ../made out/link.xml; mkfifo out/pipe.xml").tests is None
