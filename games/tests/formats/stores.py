"""A whole database as SQL text, out of a site and into a new one."""

import lzma
import os
import sqlite3
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from testing.postgres import fresh_database, program
from testing.site import Site

HERE = Path(__file__).parent
SERVER = os.environ.get("DATABASE_URL")
ENGINE = "postgresql" if SERVER else "sqlite"


def write(path, text):
    path.write_bytes(lzma.compress(text.encode()))


def read(path):
    return lzma.decompress(path.read_bytes()).decode()


@contextmanager
def site_from(sql=""):
    """A site with the real settings and no worker yet, which has migrated from that dump."""
    with ExitStack() as cleanup:
        env = {"DJANGO_SETTINGS_MODULE": "config.settings"}
        env["DATA_DIR"] = cleanup.enter_context(TemporaryDirectory())
        if SERVER:
            env["DATABASE_URL"] = cleanup.enter_context(fresh_database(SERVER))
            with psycopg.connect(env["DATABASE_URL"]) as database:
                database.execute(sql)
        else:
            with _sqlite(env) as database:
                database.executescript(sql)
        yield cleanup.enter_context(Site(with_worker=False, **env))


def dump(site):
    if not SERVER:
        with _sqlite(site.env) as database:
            return "\n".join(database.iterdump())
    command = [program("pg_dump"), "--inserts", "--no-owner", "--no-privileges", site.env["DATABASE_URL"]]
    lines = subprocess.check_output(command, text=True).split("\n")
    # Backslash commands are for psql alone.
    return "\n".join(line for line in lines if not line.startswith(("\\restrict", "\\unrestrict")))


def _sqlite(env):
    return closing(sqlite3.connect(Path(env["DATA_DIR"], "wartable.sqlite3")))
