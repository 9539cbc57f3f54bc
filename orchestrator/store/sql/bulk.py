"""Passes any number of ids or rows as one parameter, as databases limit the parameter count."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from orchestrator.domain.text import storable


def among(column: sa.ColumnElement[str], parameter: str = "ids") -> sa.ColumnElement[bool]:
    """Whether the column is one of the texts in the named parameter."""
    return _Among(column, sa.bindparam(parameter, type_=_Texts())).as_comparison(1, 2)


def given_rows(
    table: sa.Table, *names: str, **shared: Any
) -> tuple[list[str], sa.Select[*tuple[Any, ...]]]:
    """What `Insert.from_select` needs to insert the parameter `rows`, in its order.

    Each row is a mapping with these `names`. The `shared` values are the same for all.
    """
    columns = [table.c[name] for name in names]
    rows = _Elements(sa.bindparam("rows", type_=_Rows(columns))).table_valued("value")
    fields = [_Field(place, column.type) for place, column in enumerate(columns)]
    constants = [sa.type_coerce(value, table.c[name].type) for name, value in shared.items()]
    # Without a WHERE, SQLite takes an upsert's ON for a join's.
    return [*names, *shared], sa.select(*fields, *constants).select_from(rows).where(sa.true())


class _Texts(sa.TypeDecorator[Iterable[str]]):
    impl = sa.types.NullType
    cache_ok = True

    def process_bind_param(self, value: Iterable[str] | None, dialect: sa.Dialect) -> Any:
        texts = [storable(text) for text in value or ()]
        return json.dumps(texts, ensure_ascii=False) if dialect.name == "sqlite" else texts


class _Rows(sa.TypeDecorator[Sequence[Mapping[str, Any]]]):
    impl = sa.types.NullType
    cache_ok = True

    def __init__(self, columns: Iterable[sa.Column[Any]]) -> None:
        super().__init__()
        self.columns = tuple(columns)

    def process_bind_param(
        self, value: Sequence[Mapping[str, Any]] | None, dialect: sa.Dialect
    ) -> str:
        rows = [[_plain(row[c.name], c) for c in self.columns] for row in value or ()]
        return json.dumps(rows, ensure_ascii=False)


def _plain(value: Any, column: sa.Column[Any]) -> Any:
    # JSON goes as text, since PostgreSQL cannot look inside JSON with a NUL.
    if isinstance(column.type, sa.JSON):
        return json.dumps(value)
    return storable(value) if isinstance(value, str) else value


class _Among(FunctionElement[bool]):
    inherit_cache = True


class _Elements(FunctionElement[Any]):
    name = "elements"
    inherit_cache = True


class _Field(FunctionElement[Any]):
    inherit_cache = True

    def __init__(self, place: int, kind: sa.types.TypeEngine[Any]) -> None:
        super().__init__(sa.literal_column(str(place), kind))


@compiles(_Among)
def _among(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, texts = (compiler.process(clause, **options) for clause in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({texts}))"
    return f"{column} = ANY(CAST({texts} AS text[]))"


@compiles(_Elements)
def _elements(element: _Elements, compiler: SQLCompiler, **options: Any) -> str:
    function = "json_each" if compiler.dialect.name == "sqlite" else "json_array_elements"
    return f"{function}({compiler.process(element.clauses, **options)})"


@compiles(_Field)
def _field(element: _Field, compiler: SQLCompiler, **_: Any) -> str:
    (place,) = element.clauses
    if compiler.dialect.name == "sqlite":
        return f"json_extract(value, '$[{place.name}]')"
    return f"CAST(value ->> {place.name} AS {place.type.compile(compiler.dialect)})"
