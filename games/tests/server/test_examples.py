"""What docs/bots.md offers to bot authors really runs."""

import re
import subprocess
import sys

import pytest

from wartable.serve import ROOT


@pytest.mark.parametrize("game", ["westeros", "planets"])
def test_the_example_bot_plays_a_game_to_its_end(site, game):
    command = [sys.executable, "-I", "-S", ROOT / "examples/bot.py", site.url, game]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True)
    assert done.stderr == ""
    assert re.search("Robot-|guest-", done.stdout)


def test_the_guide_runs_from_top_to_bottom(site):
    guide = (ROOT / "docs/bots.md").read_text().replace("http://127.0.0.1:8000", site.url)
    blocks = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    names = {}
    for block in blocks:
        exec(block, names)
    assert names["refused"].status_code == 409
