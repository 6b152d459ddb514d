import os
import signal
import socket
import subprocess
from contextlib import closing

import pytest

from testing.processes import wait_for
from testing.site import Site
from wartable.serve import MANAGE, ROOT


def family(leader):
    """The processes in the leader's group, as {pid: command line}."""
    rows = subprocess.check_output(["ps", "-A", "-ww", "-o", "pgid=,pid=,args="], text=True).splitlines()
    split = (row.split(None, 2) for row in rows)
    return {int(pid): command for group, pid, command in split if int(group) == leader}


def workers(leader):
    return [pid for pid, command in family(leader).items() if command.endswith(" worker")]


def test_serve_migrates_replaces_a_dead_worker_and_leaves_nothing_running():
    with closing(Site()) as site:
        site.web = serve = site.add_web([*MANAGE, "serve"])
        wait_for(lambda: f"running at {site.url}/" in site.log.read_text(), "the address to be printed")
        assert site.guest().get("/choose/").status_code == 200

        (first,) = workers(serve.pid)
        os.kill(first, signal.SIGKILL)
        wait_for(lambda: set(workers(serve.pid)) - {first}, "another worker")

        assert serve.stop() == 0
        assert family(serve.pid) == {}


@pytest.mark.parametrize("in_use", [True, False], ids=["in use", "not a number"])
def test_a_bad_port_is_reported_by_name(in_use):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        env = os.environ | {"PORT": str(taken.getsockname()[1]) if in_use else "eighty"}
        done = subprocess.run([*MANAGE, "serve"], env=env, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert "PORT" in done.stderr
    assert "Traceback" not in done.stderr
