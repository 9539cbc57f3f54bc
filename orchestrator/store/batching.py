"""Sends several statements of a transaction to PostgreSQL in one round trip.

They go as one message, with their values quoted by the driver. Pipeline mode would send a message
for each, and the server's limit on idle transactions does not run between those, so a worker that
froze there would keep its locks.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, cast

from sqlalchemy import ClauseElement, Connection, Dialect, Engine, Executable, Row, event
from sqlalchemy.engine import result_tuple
from sqlalchemy.sql.compiler import SQLCompiler

from orchestrator.store.engine import briefly_retried

Reply = Callable[[], Sequence[Row[Any]]]
"""Gives a statement's rows, and costs a round trip if the statement has not gone yet."""
# The server counts the time spent on filling a batch as idle, so a batch has limits.
_MAX_STATEMENTS = 500
_LONG_TEXT = 1_000_000


def send(connection: Connection, statement: Executable, values: Mapping[str, Any] = {}) -> Reply:
    """Run a statement in its turn, but no later than the next `execute`, reply or commit.

    That is also when its error is raised. Build the statement once, with `among` for any list: it
    is compiled once for each object.
    """
    if isinstance(connection, BatchingConnection):
        return connection.hold(statement, values)
    result = connection.execute(statement, values)
    rows = result.all() if result.returns_rows else []
    return lambda: rows


@dataclass(frozen=True, eq=False)
class _Compiled:
    sql: str
    fixed: Mapping[str, Any]
    """The values that are part of the statement."""
    converters: Mapping[str, Callable[[Any], Any]]
    """For those that are given with each use."""


@dataclass
class _Held:
    sql: str
    compiled: _Compiled | None = None
    values: Sequence[Any] = ()
    rows: Sequence[Row[Any]] | None = None


class BatchingConnection(Connection):
    """One transaction on an engine that `enable_batches` has seen."""

    def __init__(self, engine: Engine, begin: Sequence[str]) -> None:
        super().__init__(engine)
        self._held = [_Held(sql) for sql in begin]
        self._has_begun = False

    def hold(self, statement: Executable, values: Mapping[str, Any]) -> Reply:
        compiled = _compile(statement, self.dialect, tuple(values))
        converted = [convert(values[name]) for name, convert in compiled.converters.items()]
        held = _Held(compiled.sql, compiled, converted)
        self._held.append(held)
        is_long = any(isinstance(value, str) and len(value) > _LONG_TEXT for value in converted)
        if is_long or len(self._held) >= _MAX_STATEMENTS:
            self._flush()

        def reply() -> Sequence[Row[Any]]:
            if held.rows is None:
                self._flush()
            assert held.rows is not None, "its transaction has failed"
            return held.rows

        return reply

    def execute(self, *arguments: Any, **options: Any) -> Any:
        self._flush()
        return super().execute(*arguments, **options)

    def scalar(self, *arguments: Any, **options: Any) -> Any:
        self._flush()
        return super().scalar(*arguments, **options)

    def exec_driver_sql(self, *arguments: Any, **options: Any) -> Any:
        self._flush()
        return super().exec_driver_sql(*arguments, **options)

    def commit(self) -> None:
        # The first batch may be sent twice, so it must not commit.
        if not self._has_begun:
            self._flush()
        if self.in_transaction():
            self._held.append(_Held("COMMIT"))
            self._flush()
        super().commit()

    def rollback(self) -> None:
        self._flush()  # so that a dry run meets the errors that a real one would
        super().rollback()

    def _flush(self) -> None:
        if not self._held:
            return
        batch, self._held = self._held, []
        if self._has_begun:
            self._run(batch)
            return
        self._has_begun, info = True, dict(self.info)
        briefly_retried(lambda: self._begin_with(batch))
        self.info.update(info | self.info)  # a new connection lacks what the caller put there

    def _begin_with(self, batch: list[_Held]) -> None:
        """The first batch is also what finds out that a pooled connection has died."""
        super().rollback()
        self._run(batch)

    def _run(self, batch: list[_Held]) -> None:
        # Errors and listeners see this text, which holds no values.
        sql = "; ".join(held.sql for held in batch)
        super().exec_driver_sql(sql, execution_options={"batch": batch})


def enable_batches(engine: Engine) -> None:
    @event.listens_for(engine, "connect")
    def remember(driver: Any, record: Any) -> None:
        record.info["session"] = _Session(driver)

    @event.listens_for(engine, "do_execute")
    def run_batch(_cursor: Any, _sql: str, _values: Any, context: Any) -> bool:
        if batch := context.execution_options.get("batch"):
            context.root_connection.info["session"].run(batch)
        return bool(batch)


class _Session:
    """A connection of the driver's, and the statements that are prepared on it."""

    def __init__(self, driver: Any) -> None:
        from psycopg.adapt import Transformer  # from an extra

        self._cursor = driver.cursor()
        self._quoting = Transformer(driver)
        self._prepared: dict[_Compiled, str] = {}
        # A pooler makes up the process id that it greets with, and may change servers between
        # transactions, so a prepared statement would not be found again.
        (server,) = driver.execute("SELECT pg_backend_pid()").fetchone()
        self._can_prepare = server == driver.info.backend_pid

    def run(self, batch: Sequence[_Held]) -> None:
        self._cursor.execute("; ".join(map(self._text, batch)))
        for held in batch:
            held.rows = self._rows()
            self._cursor.nextset()

    def _rows(self) -> list[Row[Any]]:
        if not (result := self._cursor.pgresult).ntuples:
            return []
        as_row = _row_maker(tuple(map(result.fname, range(result.nfields))))
        return [as_row(values) for values in self._cursor.fetchall()]

    def _text(self, held: _Held) -> str:
        if (compiled := held.compiled) is None:
            return held.sql
        values = [self._quote(value) for value in held.values]
        # The best plan for a list depends on its length, so none is kept.
        if not self._can_prepare or any(isinstance(value, list) for value in held.values):
            return self._fill(compiled, values)
        if (name := self._prepared.get(compiled)) is None:
            name = f"orchestrator_{len(self._prepared)}"
            places = [f"${number + 1}" for number in range(len(values))]
            self._cursor.execute(f"PREPARE {name} AS {self._fill(compiled, places)}")
            self._prepared[compiled] = name
        return f"EXECUTE {name}({', '.join(values)})" if values else f"EXECUTE {name}"

    def _fill(self, compiled: _Compiled, values: Sequence[str]) -> str:
        fixed = {name: self._quote(value) for name, value in compiled.fixed.items()}
        return compiled.sql % (fixed | dict(zip(compiled.converters, values, strict=True)))

    def _quote(self, value: Any) -> str:
        if value is None:
            return "NULL"
        # In brackets, so that a minus sign binds to its number.
        return f"({self._quoting.as_literal(value).decode(self._quoting.encoding)})"


@cache
def _row_maker(names: tuple[bytes, ...]) -> Callable[[Sequence[Any]], Row[Any]]:
    return result_tuple([name.decode() for name in names])


@lru_cache(maxsize=512)
def _compile(statement: ClauseElement, dialect: Dialect, names: tuple[str, ...]) -> _Compiled:
    compiled = cast(SQLCompiler, statement.compile(dialect=dialect, column_keys=list(names)))
    defaults = {c.key: cast(Any, c.default).arg for c in compiled.insert_prefetch}
    fixed, converters = {}, {}
    for bind, name in compiled.bind_names.items():
        convert: Callable[[Any], Any] = (
            bind.type.dialect_impl(dialect).bind_processor(dialect) or _as_it_is
        )
        if name in names:
            converters[name] = convert
        elif name in defaults or not bind.required:
            fixed[name] = convert(defaults.get(name, bind.effective_value))
    return _Compiled(compiled.string, fixed, converters)


def _as_it_is(value: Any) -> Any:
    return value
