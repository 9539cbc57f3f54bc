"""Named tokens. The table has only their digests, which can check a signature but make none."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy import Row, delete, select

from orchestrator.domain.errors import ConflictError, InputError, NotFoundError
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, add_row
from orchestrator.store.sql.tables import tokens

API_TOKEN = "api_token"
"""The name of the token in the settings."""
_NAME = re.compile(r"\w[\w .@+'-]{0,63}")


@dataclass(frozen=True)
class NamedToken:
    name: str
    read_only: bool
    created_at: datetime


def signing_key(token: str) -> Ed25519PrivateKey:
    seed = hashlib.sha256(token.encode(errors="surrogatepass")).digest()
    return Ed25519PrivateKey.from_private_bytes(seed)


def digest_of(token: str) -> str:
    """A one-way hash that is also the public half of the token's signing key."""
    return signing_key(token).public_key().public_bytes_raw().hex()


@dataclass(frozen=True)
class Tokens:
    database: Database

    def add(self, name: str, *, read_only: bool = False) -> str:
        """Creates and returns a token. Only its digest is stored, so it cannot be shown again."""
        if not _NAME.fullmatch(name):
            raise InputError(
                f"{name[:80]!r} cannot name a token. Start with a letter or a digit, and use up to "
                "64 letters, digits, spaces and _ . @ + ' -"
            )
        if name.lower() == API_TOKEN:
            raise InputError(f"{API_TOKEN} names the token in the settings. Choose another name.")
        token = f"orch_{secrets.token_urlsafe(32)}"
        row = {"name": name, "digest": digest_of(token), "read_only": read_only, "created_at": NOW}
        with self.database.write() as connection:
            if not add_row(connection, tokens, **row):
                raise ConflictError(
                    f"A token is named {name!r} already. To replace it, first remove it with "
                    "`orchestrator token remove`."
                )
        return token

    def all(self) -> list[NamedToken]:
        return [*map(_named, self.database.read_rows(select(tokens).order_by(tokens.c.name)))]

    def find(self, digest: str) -> NamedToken | None:
        row = self.database.read_row(select(tokens).filter_by(digest=digest))
        return _named(row) if row else None

    def remove(self, name: str) -> None:
        if name == API_TOKEN:
            raise InputError(f"{API_TOKEN} is a setting. Change it there, and restart `serve`.")
        if not self.database.execute(delete(tokens).filter_by(name=name)):
            raise NotFoundError(f"No token is named {name[:80]!r}. `token list` shows them.")


def _named(row: Row[Any]) -> NamedToken:
    return NamedToken(row.name, row.read_only, datetime.fromtimestamp(int(row.created_at), UTC))
