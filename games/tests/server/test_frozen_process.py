import pytest

from games.tests.sitting import duel
from testing.processes import wait_for
from wartable.serve import MANAGE

FREEZE_HOLDING_THE_LOCK = """
import os, signal
from games.services.editing import editing

with editing({id!r}):
    print("Frozen in", {id!r}, flush=True)
    os.kill(os.getpid(), signal.SIGSTOP)
"""


@pytest.mark.postgres
def test_a_process_that_freezes_while_it_writes_does_not_keep_the_match(site):
    """To PostgreSQL this looks the same as a machine that has lost its power or its network."""
    mover, _ = duel(site.guest(), site.guest())
    frozen = site.add_worker([*MANAGE, "shell", "--command", FREEZE_HOLDING_THE_LOCK.format(id=mover.id)])
    try:
        wait_for(lambda: f"Frozen in {mover.id}" in site.log.read_text(), "the lock to be taken")
        assert mover.play()["action_number"] == 1
    finally:
        frozen.kill()
