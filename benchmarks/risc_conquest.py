"""How soon games of RISC between normal bots end by conquest. Run `python -m benchmarks.risc_conquest`."""

from statistics import median

from games.engine.dice import QuickDice
from games.engine.play import Game
from games.rules.risc import RULES
from games.rules.risc.maps import MAPS

GAMES = 200
TURNS = 150


def conquest(variant: str, seats: int, seed: int) -> int | None:
    """The turn on which one bot came to own everything, if one did."""
    game = Game(RULES, seats, QuickDice(seed), {"variant": variant, "turn_limit": TURNS})
    game.play_out(["normal"] * seats, QuickDice(f"bots {seed}"))
    return game.state.turn if len(set(game.state.owners)) == 1 else None


def main() -> None:
    for variant in "advanced", "basic":
        for seats in MAPS:
            turns = [turn for seed in range(GAMES) if (turn := conquest(variant, seats, seed))]
            share = f"{len(turns)} of {GAMES} within {TURNS} turns"
            print(f"{variant}, {seats} players: {share}; median {median(turns):g}, longest {max(turns)}")


if __name__ == "__main__":
    main()
