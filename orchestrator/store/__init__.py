"""Everything that is stored. This is the only importer of SQLAlchemy and Alembic."""
