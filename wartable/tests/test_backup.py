"""Runs the backup and restore commands in docs/operations.md, as they stand, on real sites."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import msgspec
import pytest

from games.engine.record import Record, verify
from games.rules.registry import GAMES
from games.tests.sitting import BOT, Sitting, create, duel, finish
from testing.browser import PASSWORD
from testing.postgres import fresh_database, program
from testing.processes import wait_for
from testing.site import Site
from wartable.serve import ROOT


def run_documented(heading, env, folder):
    manual = (ROOT / "docs" / "operations.md").read_text()
    commands = re.search(rf"### {heading}\n\n```sh\n(.*?)```", manual, re.DOTALL)[1]
    subprocess.run(["sh", "-euc", commands], env=env, cwd=folder, check=True)


@pytest.fixture(params=["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.postgres)])
def database(request, tmp_path):
    """Its name, and the variables of two sites: one to back up, and one to restore into."""
    places = [{"DATA_DIR": str(tmp_path / name), "DATABASE_URL": "", "SECRET_KEY": ""} for name in ("a", "b")]
    with ExitStack() as cleanup:
        if request.param == "PostgreSQL":
            for env in places:
                env["DATABASE_URL"] = cleanup.enter_context(fresh_database(os.environ["DATABASE_URL"]))
                env["PATH"] = f"{Path(program('pg_dump')).parent}:{os.environ['PATH']}"
                env["SECRET_KEY"] = "kept by the operator"
        elif not shutil.which("sqlite3"):
            pytest.skip("Backups need the sqlite3 program: apt-get install sqlite3.")
        yield request.param, *places


def test_a_site_restored_from_a_live_backup_plays_on(database, tmp_path):
    kind, old_env, new_env = database
    with Site(**old_env) as old:
        ada = old.client().log_in("signup", username="ada", password=PASSWORD)
        mover, waiter = duel(ada, old.guest(), "thats-life")
        battle_pass = ada.get("/choose/").json()["token"]
        robots = create(ada, "thats-life", [BOT] * 4)
        wait_for(lambda: robots.match["frames"] > 1, "the bots to start")
        at_backup = mover.match, mover.events()

        run_documented(f"Back up {kind}", old.env, tmp_path)
        lost_move = mover.play()

    run_documented(f"Restore {kind}", os.environ | new_env, tmp_path)

    with Site(**new_env) as new:
        ada.url = mover.client.url = waiter.client.url = new.url
        assert (mover.match, mover.events()) == at_backup
        assert mover.play()["view"] == lost_move["view"]
        # The pass is signed, so it shows that the key came along; new rows show that sequences did.
        fight = {"attacker": {"S": 3, "F": 1}, "token": battle_pass}
        assert new.client().post("/battle/", json=fight, allow_redirects=False).status_code == 200
        assert Sitting(new.guest(), robots.id).match["game"] == "thats-life"
        new.client().log_in("login", username="ada", password=PASSWORD)

        finish(mover, waiter)
        wait_for(lambda: robots.match["status"] == "finished", "the bots to finish")
        for table in (mover, robots):
            verify(msgspec.convert(table.read("record/"), Record), GAMES)
