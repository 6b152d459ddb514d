"""One battle: its forces, its exact odds and its result."""

from fractions import Fraction

SMALLEST_ATTACKING_ARMY = 2
DEFECTOR_DIE = 2
SELL_SWORD_DIE = 3
"""Each comes when its die shows 1."""

CERTAIN_MARGIN = 3
CHANCES = tuple(
    Fraction(
        sum(
            margin - (defector == 1) > (sell_sword == 1)
            for defector in range(1, DEFECTOR_DIE + 1)
            for sell_sword in range(1, SELL_SWORD_DIE + 1)
        ),
        DEFECTOR_DIE * SELL_SWORD_DIE,
    )
    for margin in range(CERTAIN_MARGIN + 1)
)
"""The attacker's chance by margin, counted over every fall of the two dice."""
_WORDS = (
    "no chance",
    *(f"a {p.numerator} in {p.denominator} chance" for p in CHANCES[1:-1]),
    "a certain win",
)


def engaged(army: int) -> int:
    return army // 2


def defending(garrison: int) -> int:
    return (garrison + 1) // 2


def margin(army: int, garrison: int, bonus: int) -> int:
    return engaged(army) + bonus - defending(garrison)


def chance(margin: int) -> Fraction:
    return CHANCES[max(0, min(margin, CERTAIN_MARGIN))]


def chance_in_words(margin: int) -> str:
    return _WORDS[max(0, min(margin, CERTAIN_MARGIN))]


def fight(
    owners: list[int],
    armies: list[int],
    source: int,
    target: int,
    bonus: int,
    unconquerable: bool,
    defector: bool,
    sell_sword: bool,
) -> bool:
    """Moves the pieces for a battle whose dice have fallen, and says whether the attacker won."""
    sent = engaged(armies[source])
    loyal = sent - defector
    won = loyal + bonus > defending(armies[target]) + sell_sword
    armies[source] -= sent
    if not won:
        armies[target] += 1
    elif unconquerable:
        armies[source] += loyal
        armies[target] = 0
    else:
        owners[target] = owners[source]
        armies[target] = loyal + 1
    return won
