"""A throwaway PostgreSQL cluster on loopback.

`python -m testing.postgres COMMAND…` runs a command with DATABASE_URL pointing at one.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psycopg

from testing.processes import free_port


def program(name: str) -> str:
    """The path of one of PostgreSQL's programs, which Debian keeps off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    if found := str(debian[-1]) if debian else shutil.which(name):
        return found
    raise FileNotFoundError(f"{name} was not found. Install PostgreSQL: apt-get install postgresql")


class Cluster:
    """Use as `with Cluster() as cluster`. Keywords are server settings; by default it is fully durable."""

    def __init__(self, **settings: str | int) -> None:
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.directory = Path(tempfile.mkdtemp(prefix="wartable-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.directory, self._user)
        self._run(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        settings |= {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        with (self.directory / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop("immediate")
        shutil.rmtree(self.directory)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", f"--log={self.directory / 'log'}")

    def stop(self, mode: str = "fast") -> None:
        """`immediate` is a crash: the next start has to recover from the log."""
        if (self.directory / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def restart(self, mode: str = "fast") -> None:
        self.stop(mode)
        self.start()

    def _run(self, name: str, *arguments: str) -> None:
        command = [program(name), f"--pgdata={self.directory}", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self.directory, stdout=subprocess.DEVNULL)


@contextmanager
def fresh_database(server_url: str) -> Iterator[str]:
    """The URL of an empty database on that server, which is dropped afterwards."""
    name = f"wartable_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(server_url, autocommit=True) as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    with Cluster(fsync="off") as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url}))
