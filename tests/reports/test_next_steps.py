import re

import pytest

from orchestrator.domain.cause import Cause
from orchestrator.reports.next_steps import next_step_on_page


@pytest.mark.parametrize("cause", [cause for cause in Cause if cause is not Cause.NO_MODEL])
def test_every_stop_has_a_step_on_the_page_that_names_no_command(cause):
    assert re.fullmatch(r"[A-Z][^`]+\.", step := next_step_on_page(cause))
    assert "--" not in step
