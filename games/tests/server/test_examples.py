"""What the README and docs/bots.md offer to bot authors really runs."""

import re
import subprocess
import sys

from wartable.serve import ROOT


def test_the_readme_fights_a_battle_and_plays_a_campaign(site):
    readme = (ROOT / "README.md").read_text().replace("http://127.0.0.1:8000", site.url)
    commands = re.search(r"## From a program.*?```sh\n(.*?)```", readme, re.DOTALL)[1]
    printed = subprocess.check_output(["sh", "-euc", commands], cwd=ROOT, text=True, timeout=300)
    assert '"rounds"' in printed
    assert "Robot-" in printed


def test_the_example_bot_plays_a_game_of_secrets_to_its_end(site):
    command = [sys.executable, "-I", "-S", ROOT / "examples/bot.py", site.url, "planets"]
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
