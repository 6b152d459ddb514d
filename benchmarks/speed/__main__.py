import argparse
import resource
import sys

import uvloop
from rich.console import Console
from rich.table import Table

from benchmarks.speed import beside_peer, crowd, history
from testing.postgres import Cluster

PARTS = {"peer": beside_peer.measure, "streams": crowd.measure, "history": history.measure}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description="Exits with 1 on a miss.")
    parser.add_argument("--only", choices=PARTS, action="append", help="a part to run; by default, all")
    parser.add_argument("--seconds", type=float, default=4, help="of load for each sample")
    arguments = parser.parse_args()
    # The streams need more open files than a shell usually allows; the servers inherit the limit.
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    console, rows = Console(width=120), []
    with Cluster() as cluster:
        for part in arguments.only or PARTS:
            with console.status(f"Measuring: {part}"):
                rows += uvloop.run(PARTS[part](cluster.url, arguments.seconds))
    table = Table("Measure", "Figures", "Result", "Target", "")
    for row in rows:
        table.add_row(*row[:4], "met" if row.met else "[red]MISSED")
    console.print(table)
    return 0 if all(row.met for row in rows) else 1


sys.exit(main())
