"""Whether latency grows with what is stored: 100,000 matches, and 2,000 steps of one."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import psycopg

from benchmarks.speed import play
from benchmarks.speed.deployment import Deployment, deployment
from benchmarks.speed.report import Row, at_most
from benchmarks.speed.wire import Run

STORED_MATCHES = 100_000
LONG_MATCH = 2000
_FINISHED_AT_FIRST = 25
"""More than a lobby page, so that both databases fill one."""
_SAMPLED_MATCHES = 10
_SAMPLED_STEPS = 20


class Sitting:
    """A RISC match in which both players only commit, so that its position never grows."""

    def __init__(self, pair: play.Pair, match: Any) -> None:
        self.pair, self.path, self.steps = pair, f"{play.MATCHES}{match['id']}/", 0

    async def step(self) -> dict[str, float]:
        """Plays one action, reads its frame and the lobby, and gives the time that each took."""
        wire = self.pair.wires[self.steps % 2]
        match = await wire.call(self.path)
        body = {"action_number": match["action_number"], "action": match["choices"][0]["example"]}
        self.steps += 1
        return {
            "Action": (await play.timed(wire, f"{self.path}actions/", body))[0],
            "Replay": (await play.timed(wire, f"{self.path}replay/?frame={self.steps}"))[0],
            "Lobby": (await play.timed(wire, play.MATCHES))[0],
        }


async def _veterans(site: Deployment) -> play.Pair:
    pair = await play.Pair.meet(site)
    for _ in range(_FINISHED_AT_FIRST):
        await (await play.War.declare(pair)).fight([])
    return pair


def _multiply(database_url: str) -> None:
    """Copies the finished wars, with every seat and step, until one pair has played enough."""
    with psycopg.connect(database_url, autocommit=True) as database:
        database.execute(
            "CREATE TEMP TABLE copies AS SELECT id AS old, gen_random_uuid() AS new"
            f" FROM games_match, generate_series(1, {STORED_MATCHES // _FINISHED_AT_FIRST}) ORDER BY new"
        )
        # The copies are sound by construction; checking two million foreign keys would only take time.
        database.execute("SET session_replication_role = replica")
        for table, key in [
            ("match", "id"),
            ("seat", "match_id"),
            ("member", "match_id"),
            ("step", "match_id"),
        ]:
            described = database.execute(f"SELECT * FROM games_{table} LIMIT 0").description or []
            others = ", ".join(f'"{column.name}"' for column in described if column.name not in ("id", key))
            database.execute(
                f"INSERT INTO games_{table} ({key}, {others})"
                f" SELECT new, {others} FROM copies JOIN games_{table} ON {key} = old ORDER BY new"
            )
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")


async def _compare(name: str, rivals: Iterable[tuple[Sitting, Sitting]]) -> list[Row]:
    """The two take turns step by step, so that a change in the machine's speed falls on both."""
    runs: dict[str, tuple[Run, Run]] = defaultdict(lambda: (Run(), Run()))
    for sittings in rivals:
        for _ in range(_SAMPLED_STEPS):
            for side, sitting in enumerate(sittings):
                for request, seconds in (await sitting.step()).items():
                    runs[request][side].latencies.append(seconds)
    return [at_most(f"{what} {name}", a.median_ms, b.median_ms, "ms", 1.25) for what, (a, b) in runs.items()]


async def _new_matches(pair: play.Pair) -> list[Sitting]:
    return [Sitting(pair, await pair.start("risc")) for _ in range(_SAMPLED_MATCHES)]


async def measure(server_url: str, seconds: float) -> list[Row]:
    with deployment(server_url) as fresh, deployment(server_url) as full:
        old, new = await _veterans(full), await _veterans(fresh)
        _multiply(full.database)
        for pair, site in ((old, full), (new, fresh)):
            # Their connections have been idle for too long.
            pair.wires = [await site.connect(token) for token in pair.tokens]
        among_many, among_few = await _new_matches(old), await _new_matches(new)
        rows = await _compare("with 100,000 matches", zip(among_many, among_few, strict=True))
        long = among_many[0]
        while long.steps < LONG_MATCH:
            await long.step()
        new.wires = [await fresh.connect(token) for token in new.tokens]
        return rows + await _compare("at step 2,000", ((long, short) for short in among_few))
