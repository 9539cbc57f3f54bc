"""Chores: `[[schedules]]` enqueues a ticket file once for each time."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from sqlalchemy import text

from orchestrator.domain.errors import InputError
from orchestrator.onboarding.doctor import diagnose
from orchestrator.settings import load_settings
from orchestrator.settings.model import Schedule
from orchestrator.store.records.schedules import ScheduleLog
from orchestrator.worker.chores import Chores
from support.steps import say

YEAR = 366 * 86400


@pytest.fixture
def chores(world, database_url):
    """With a yearly schedule, which comes due only when `pass_years` says so."""
    world.ticket_file("chore")
    world.configure('[[schedules]]\nticket = "tickets/chore.md"\ncron = "0 3 1 1 *"\n')
    tick(world)
    return world


def tick(world):
    with world.service() as service:
        Chores(service).enqueue_due()
        return sorted(ticket.id for ticket in service.tickets())


def doctors_finding():
    return next(each for each in diagnose(load_settings()) if each.name == "schedules")


def pass_years(world, years):
    with world.service() as service, service.database.write() as connection:
        earlier = text("UPDATE schedules SET served_until = served_until - :seconds")
        connection.execute(earlier, {"seconds": years * YEAR})


def test_once_for_many_workers_and_many_missed_times(chores):
    assert tick(chores) == []
    pass_years(chores, 5)
    with ThreadPoolExecutor(4) as workers:
        list(workers.map(tick, [chores] * 4))
    (ticket_id,) = tick(chores)
    assert ticket_id.startswith("chore-20")
    assert ticket_id.endswith("0101-0300")
    assert chores.show(ticket_id).enqueued_by == "a schedule"


def test_once_though_the_worker_dies_half_way(chores, monkeypatch):
    pass_years(chores, 1)
    with monkeypatch.context() as patched:
        patched.setattr(ScheduleLog, "advance", lambda *_: None)
        first = tick(chores)
    chores.ticket_file("chore", body="Edited meanwhile.")
    assert tick(chores) == first != []


def test_two_files_with_one_name_both_run(world):
    tables = ""
    for folder in "ab":
        (world.folder / folder).mkdir()
        world.ticket_file("chore", body=f"Update {folder}.").rename(f"{folder}/chore.md")
        tables += f'[[schedules]]\nticket = "{folder}/chore.md"\ncron = "@yearly"\n'
    world.configure(tables)
    tick(world)
    pass_years(world, 1)
    assert [name[:8] for name in tick(world)] == ["chore-1-", "chore-2-"]


def test_not_while_the_last_one_is_unfinished(chores):
    pass_years(chores, 2)
    (first,) = tick(chores)
    pass_years(chores, 4)
    assert tick(chores) == [first]
    with chores.service() as service:
        service.cancel(first)
    assert tick(chores) == [first]
    pass_years(chores, 6)
    assert len(tick(chores)) == 2


@pytest.mark.slow
def test_a_broken_file_is_reported_and_its_time_is_kept(chores, caplog):
    pass_years(chores, 1)
    chores.ticket_file("chore", max_usd="lots")
    assert tick(chores) == []
    assert "chore.md: max_usd" in caplog.text
    assert doctors_finding().status == "missing"
    chores.ticket_file("chore")
    assert "chore next at" in doctors_finding().detail
    assert len(tick(chores)) == 1


@pytest.mark.slow
def test_a_chore_with_nothing_to_change_needs_nobody(chores):
    pass_years(chores, 1)
    chores.script(steps=[say("All is up to date.")])
    chores.model.scripts[0] = chores.model.scripts[0].model_copy(update={"when": ["Ticket chore-"]})
    chores.work()
    ticket = chores.show(*tick(chores))
    assert (ticket.state, ticket.delivery, chores.branches()) == ("succeeded", None, ["main"])
    assert "All is up to date." in chores.cli("report").stdout


@pytest.mark.parametrize(
    ("cron", "zone", "expected"),
    [
        # From Wednesday, 1 January 2031. The weekdays and the "or" are those of crontab(5).
        ("0 6 * * 1", "UTC", "Mon 06 06:00, Mon 13 06:00"),
        ("0 6 * * 0", "UTC", "Sun 05 06:00, Sun 12 06:00"),
        ("0 6 * * 6-7", "UTC", "Sat 04 06:00, Sun 05 06:00, Sat 11 06:00"),
        ("0 6 * * SUN-tue", "UTC", "Sun 05 06:00, Mon 06 06:00, Tue 07 06:00, Sun 12 06:00"),
        ("0 6 * * */3", "UTC", "Wed 01 06:00, Sat 04 06:00, Sun 05 06:00"),
        ("30 4 2,15 * 5", "UTC", "Thu 02 04:30, Fri 03 04:30, Fri 10 04:30, Wed 15 04:30"),
        ("*/20 1 * jan *", "UTC", "Wed 01 01:00, Wed 01 01:20"),
        ("0 */24 1 feb-dec/3 *", "UTC", "Sat 01 00:00, Thu 01 00:00"),
        ("0 0 * * sat-sun", "UTC", "Sat 04 00:00, Sun 05 00:00, Sat 11 00:00"),
        ("@weekly", "Asia/Tokyo", "Sun 05 00:00"),
    ],
)
def test_cron_is_read_as_cron_reads_it(cron, zone, expected):
    schedule, found = Schedule(ticket="a.md", cron=cron, timezone=zone), []
    moment = datetime.fromisoformat("2031-01-01T00:00Z")
    for _ in expected.split(", "):
        found.append(f"{(moment := schedule.next_after(moment)):%a %d %H:%M}")
    assert (", ".join(found), str(moment.tzinfo)) == (expected, zone)


@pytest.mark.parametrize(
    ("start", "expected"),
    [("2031-03-29T12:00Z", ["30", "31"]), ("2031-10-25T12:00Z", ["26", "27"])],
)
def test_a_change_of_the_clocks_neither_drops_nor_doubles_a_nightly_chore(start, expected):
    schedule = Schedule(ticket="a.md", cron="30 2 * * *", timezone="Europe/Berlin")
    first = schedule.next_after(datetime.fromisoformat(start))
    second = schedule.next_after(datetime.fromtimestamp(first.timestamp() + 5, first.tzinfo))
    assert [f"{each:%d}" for each in (first, second)] == expected


@pytest.mark.parametrize(
    ("cron", "start", "expected"),
    [
        # In UTC. Berlin's clocks change at 01:00 UTC on both nights.
        ("30 2 * * *", "03-30", "30 01:00, 31 00:30"),
        ("*/30 2 * * *", "03-30", "30 01:00, 31 00:00"),
        ("* 2 * * sun", "03-30", "30 01:00, 06 00:00"),
        ("0 */2 * * *", "03-30", "30 01:00, 30 02:00"),
        ("30 * * * *", "03-30", "30 00:30, 30 01:30, 30 02:30"),
        ("*/30 2 * * *", "10-26", "26 00:30, 27 01:00"),
        ("30 */2 * * *", "10-26", "26 00:30, 26 01:30, 26 03:30"),
        ("30 * * * *", "10-26", "26 00:30, 26 01:30, 26 02:30"),
    ],
)
def test_stars_lose_no_skipped_time_and_only_starred_hours_repeat(cron, start, expected):
    schedule, found = Schedule(ticket="a.md", cron=cron, timezone="Europe/Berlin"), []
    moment = datetime.fromisoformat(f"2031-{start}T00:00Z")
    for _ in expected.split(", "):
        found.append(f"{(moment := schedule.next_after(moment).astimezone(UTC)):%d %H:%M}")
    assert ", ".join(found) == expected


def test_the_next_time_is_never_in_the_past_while_an_hour_repeats():
    schedule = Schedule(ticket="a.md", cron="30 2 * * *", timezone="Europe/Berlin")
    second_two_o_clock = datetime.fromisoformat("2031-10-26T01:00Z")
    assert f"{schedule.next_after(second_two_o_clock):%d %H:%M}" == "27 02:30"


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ('cron = "0 3 * *"', "five fields"),
        ('cron = "61 3 * * *"', "cannot be read"),
        ('cron = "0 3 * * funday"', "no day of the week"),
        ('cron = "0 3 30 2 *"', "never comes"),
        ('cron = "@daily"\ntimezone = "Mars/Olympus"', "timezone"),
    ],
)
def test_a_bad_schedule_is_refused_with_the_settings(world, lines, problem):
    world.configure(f'[[schedules]]\nticket = "a.md"\n{lines}\n')
    with pytest.raises(InputError, match=problem):
        load_settings()
