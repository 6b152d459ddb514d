import pytest

from games.rules.registry import GAMES
from games.tests.playthrough import command_for, path_of, transcript


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_rules_still_play_the_recorded_game(rules):
    advice = f"If the change is meant, run `{command_for(rules)}` and read the diff."
    assert path_of(rules).exists(), advice
    assert transcript(rules).splitlines() == path_of(rules).read_text(encoding="utf-8").splitlines(), advice
