"""Throughput and latency beside boardgame.io, on one PostgreSQL server, and the default deployment's size."""

import json
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from benchmarks.speed import play
from benchmarks.speed.deployment import deployment
from benchmarks.speed.report import Row, at_least, at_most
from benchmarks.speed.wire import Run
from testing.postgres import fresh_database
from testing.processes import free_port

AT_ONCE = 16
_TRIES = 4
ROUNDS = 3
"""The two sides take turns, so that a change in the machine's speed falls on both."""


def _install_peer(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "peer", folder, dirs_exist_ok=True)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)


def _peer(folder: Path, database: str, *, at_once: int, seconds: float) -> Run:
    """Now and then the peer's clients stall for good. That sample is taken again, not counted against it."""
    for _ in range(_TRIES):
        command = ["node", "bench.cjs", database, str(free_port()), str(at_once), str(seconds)]
        with suppress(subprocess.TimeoutExpired):
            ran = subprocess.run(
                command, cwd=folder, check=True, stdout=subprocess.PIPE, timeout=seconds + 25
            )
            return Run(**json.loads(ran.stdout.splitlines()[-1]))
    raise RuntimeError(f"The peer stalled {_TRIES} times in a row.")


async def measure(server_url: str, seconds: float) -> list[Row]:
    ours, theirs = ({1: Run(), AT_ONCE: Run()} for _ in range(2))
    battles, sizes = Run(), []
    with (
        tempfile.TemporaryDirectory() as scratch,
        fresh_database(server_url) as peer_database,
        deployment(server_url) as site,
    ):
        _install_peer(Path(scratch))
        await play.wars(site, at_once=AT_ONCE, seconds=1)
        for _ in range(ROUNDS):
            for at_once in (1, AT_ONCE):
                theirs[at_once] += _peer(Path(scratch), peer_database, at_once=at_once, seconds=seconds)
                ours[at_once] += await play.wars(site, at_once=at_once, seconds=seconds)
            battles += await play.battles(site, at_once=AT_ONCE, seconds=seconds)
            sizes.append(site.usage())
    megabytes, connections = max(s.megabytes for s in sizes), max(s.connections for s in sizes)
    busy, alone = (ours[AT_ONCE], theirs[AT_ONCE]), (ours[1], theirs[1])
    return [
        at_least("Actions, 16 matches, against the peer", busy[0].rate, busy[1].rate, "a second", 1.25),
        at_most("To the opponent's stream, 1 match", alone[0].median_ms, alone[1].median_ms, "ms", 1.5),
        at_most("To the opponent's stream, 16 matches", busy[0].median_ms, busy[1].median_ms, "ms", 1.5),
        at_least("/battle/ against actions", battles.rate, busy[0].rate, "a second", 1),
        Row("Web memory", "", f"{megabytes:.0f} MB", "< 400 MB", megabytes < 400),
        Row("Connections, with the worker", "", str(connections), "≤ 16", connections <= 16),
    ]
