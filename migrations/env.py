"""Alembic's entry point. `orchestrator.store.sql.schema` calls it with an open transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
