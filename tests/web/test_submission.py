FOREIGN = "---\nstatus: {}\nassignee: someone\n---\n# Mend the answer\n{}"


def test_the_api_and_the_form_say_what_they_passed_over(site):
    first = site.enqueue("task-3", FOREIGN.format("open", ""))
    assert first.status_code == 201
    assert first.json()["warnings"] == ["Keys and columns that were passed over: assignee."]

    form = {"id": "task-4", "repo": "shop", "markdown": FOREIGN.format("open", "Depends on #3")}
    page = site.browser.post("/enqueue", data=form).text

    assert "passed over: assignee." in page
    assert 'href="/tickets/task-4"' in page
    assert site.service.show("task-4").depends_on == ["task-3"]


def test_a_ticket_that_is_done_is_refused(site):
    refused = site.enqueue(markdown=FOREIGN.format("closed", ""))
    assert refused.status_code == 400
    assert "is done" in refused.json()["detail"]
