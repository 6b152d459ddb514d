"""The ways in which the drill breaks the site. Each one mends what it broke before it returns."""

import os
import random
import signal
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg

from benchmarks.drill.callers import PATIENCE
from benchmarks.drill.crowd import Crowd
from benchmarks.drill.ledger import Answer
from testing.postgres import Cluster
from testing.processes import wait_for
from testing.site import Process, Web


class Saboteur:
    def __init__(
        self, cluster: Cluster, webs: list[Web], workers: list[Process], crowd: Crowd, dice: random.Random
    ) -> None:
        self.cluster, self.webs, self.workers = cluster, webs, workers
        self.crowd, self.ledger, self.dice = crowd, crowd.ledger, dice

    def shuffled_faults(self) -> list[Callable[[], None]]:
        faults = [
            self.kill_a_web_server,
            self.kill_a_web_process,
            self.kill_the_workers,
            self.restart_the_database,
            self.crash_the_database,
            self.drop_the_listeners,
            self.drop_every_connection,
            self.redeploy,
        ]
        return self.dice.sample(faults, len(faults))

    def kill_a_web_server(self) -> None:
        web = self.dice.choice(self.webs)
        web.kill()
        web.start()

    def kill_a_web_process(self) -> None:
        """As the kernel does when memory runs out. Gunicorn has to replace it."""
        server = self.dice.choice(self.webs).pid
        children = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(server)])
        os.kill(int(children.split()[0]), signal.SIGKILL)

    def kill_the_workers(self) -> None:
        """Both, and with a job in hand, which the queue will never offer again."""
        with psycopg.connect(self.cluster.url, autocommit=True) as database:
            running = (
                "SELECT 1 FROM django_tasks_database_dbtaskresult "
                "WHERE status = 'RUNNING' AND started_at > now() - interval '50 ms'"
            )
            wait_for(lambda: database.execute(running).fetchone(), "a running job", seconds=PATIENCE)
            for worker in self.workers:
                worker.kill()
        for worker in self.workers:
            worker.start()

    def restart_the_database(self) -> None:
        """It stays away until every kind of request has been answered without it."""
        self.cluster.stop("fast")
        match = self.crowd.any_match()
        requests: list[tuple[str, str, dict[str, Any]]] = [
            ("GET", "/healthz", {}),
            ("GET", match, {}),
            ("GET", f"{match}stream/", {"stream": True}),
            ("GET", match.removeprefix("/api/v1"), {}),
            ("POST", f"{match}actions/", {"json": {"action_number": 0, "action": {"type": "pass"}}}),
            ("POST", "/battle/", {"json": {"attacker": {"S": 3, "F": 1}}}),
        ]

        def ask(web: Web, method: str, path: str, options: dict[str, Any]) -> Answer:
            return self.crowd.spectator.once(method, web.url + path, **options)[0]

        with ThreadPoolExecutor(len(requests) * len(self.webs)) as threads:
            asked = [threads.submit(ask, web, *request) for web in self.webs for request in requests]
        self.ledger.answers_without_database += [answer.result() for answer in asked]
        self.cluster.start()

    def crash_the_database(self) -> None:
        self.cluster.restart("immediate")

    def drop_the_listeners(self) -> None:
        self._disconnect("application_name = 'wartable listener'")

    def drop_every_connection(self) -> None:
        self._disconnect("backend_type = 'client backend' AND pid <> pg_backend_pid()")

    def redeploy(self) -> None:
        for pair in zip(self.workers, self.webs, strict=True):
            for process in pair:
                # A worker that is still starting has no handler for the signal yet.
                if (status := process.stop()) not in (0, -signal.SIGTERM):
                    self.ledger.mishaps.append(f"{_name(process)} ended with {status} on SIGTERM.")
                process.start()

    def note_the_dead(self) -> None:
        self.ledger.mishaps += [
            f"{_name(process)} died by itself."
            for process in [*self.webs, *self.workers]
            if not process.running
        ]

    def _disconnect(self, condition: str) -> None:
        with psycopg.connect(self.cluster.url, autocommit=True) as database:
            query = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {condition}"
            wait_for(lambda: database.execute(query).fetchall(), f"a connection with {condition}")


def _name(process: Process) -> str:
    return "A web server" if isinstance(process, Web) else "A worker"
