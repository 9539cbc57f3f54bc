"""Other queues on PostgreSQL. Each returns the seconds that it took to enqueue and run the jobs."""

import asyncio
import logging
import time

import procrastinate
import psycopg
from dbos import DBOS


def _count(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


def with_procrastinate(url, jobs, concurrency, batched):
    logging.getLogger("procrastinate").setLevel(logging.ERROR)
    app = procrastinate.App(connector=procrastinate.PsycopgConnector(conninfo=url))

    @app.task(name="nothing")
    async def nothing(number):
        pass

    async def work():
        async with app.open_async():
            await app.schema_manager.apply_schema_async()
            started = time.perf_counter()
            if batched:
                await nothing.batch_defer_async(*({"number": number} for number in range(jobs)))
            else:
                for number in range(jobs):
                    await nothing.defer_async(number=number)
            await app.run_worker_async(concurrency=concurrency, wait=False)
            return time.perf_counter() - started

    seconds = asyncio.run(work())
    assert _count(url, "SELECT count(*) FROM procrastinate_jobs WHERE status = 'succeeded'") == jobs
    return seconds


def with_dbos(url, jobs):
    """With no limit on concurrency, under which it would idle between polls."""
    DBOS(config={"name": "bench", "system_database_url": url, "log_level": "ERROR"})

    @DBOS.workflow(name="nothing")
    def nothing(number):
        pass

    DBOS.launch()
    try:
        queue = DBOS.register_queue("jobs", polling_interval_sec=0.1)
        started = time.perf_counter()
        handles = [queue.enqueue(nothing, number) for number in range(jobs)]
        # Not each one's result, since those reads would count against it.
        handles[-1].get_result(polling_interval_sec=0.02)
        done = "SELECT count(*) FROM dbos.workflow_status WHERE status = 'SUCCESS'"
        while _count(url, done) < jobs:
            time.sleep(0.02)
        return time.perf_counter() - started
    finally:
        DBOS.destroy(destroy_registry=True)
