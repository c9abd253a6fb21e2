import os
import secrets

import psycopg
import pytest


@pytest.fixture
def database_url():
    """A new database on PostgreSQL when the tests run on it, or else nothing, for SQLite."""
    if not (server := os.environ.get("DAEJIN_TEST_DATABASE_URL")):
        return ""
    name = f"daejin_{secrets.token_hex(4)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server.rpartition('/')[0]}/{name}"
