from collections import Counter
from itertools import permutations

from games.engine.dice import CheckableDice, LoadedDice, mix_seed


def test_dice_resumed_at_any_draw_roll_on_as_if_never_stopped():
    whole = CheckableDice(b"seed")
    faces = [whole.roll(20) for _ in range(40)]
    for stop in range(40):
        resumed = CheckableDice(b"seed", stop)
        assert [resumed.roll(20) for _ in range(stop, 40)] == faces[stop:]


def test_there_is_no_modulo_bias():
    # Folding 32 bits onto this many sides would put half of all rolls in the lowest third.
    dice, sides = CheckableDice(b"seed"), 3 * 2**30
    low = sum(dice.roll(sides) <= 2**30 for _ in range(3000))
    assert 920 < low < 1080
    assert dice.draws > 3800


def test_every_order_of_a_shuffle_comes_from_exactly_one_set_of_rolls():
    orders = Counter(tuple(LoadedDice(a, b).shuffled("xyz")) for a in (1, 2, 3) for b in (1, 2))
    assert orders == Counter(permutations("xyz"))


def test_entropy_cannot_be_recut_into_the_same_seed():
    lists = [[], [""], ["ab"], ["a", "b"], ["b", "a"], ["ab", ""]]
    assert len({mix_seed(b"secret", entropy) for entropy in lists}) == len(lists)
