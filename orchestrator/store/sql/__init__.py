"""The database itself: its engine, tables, migrations and transactions."""
