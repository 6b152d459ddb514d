from itertools import permutations

import pytest

from games.engine.dice import CheckableDice, LoadedDice, QuickDice
from games.engine.play import Game, read_action
from games.rules.risc import RULES
from games.rules.risc.battle import fight
from games.rules.risc.odds import EXACT_UP_TO, odds
from games.rules.risc.tests.table import (
    ATTACKER_WINS,
    BELLMOUTH,
    CHALKDOWN,
    COMMIT,
    DEFENDER_WINS,
    GRAMMAR,
    INKWELL,
    LECTERN,
    LOGIC,
    RESEARCH,
    RHETORIC,
    ROSTRUM,
    VELLUM,
    attack,
    move,
    of_type,
    play,
    position,
    refusal,
    resolve,
    upgrade,
)
from games.rules.risc.units import force


def levels(*units):
    return [units.count(level) for level in range(7)]


KNOWN_ANSWERS = [
    (force([1]), force([1]), 19 / 40),
    (force([5]), force([5]), 0.438681180),
    (force([10]), force([5]), 0.875708602),
    (force([20]), force([20]), 0.376587819),
    (levels(0, 1, 4, 6), levels(1, 2, 4, 4), 0.714471484),
    (levels(0, 2, 3, 5), levels(3, 6), 0.351873033),
]


@pytest.mark.parametrize(("attackers", "defenders", "chance"), KNOWN_ANSWERS)
def test_exact_odds_give_the_known_answers(attackers, defenders, chance):
    found = odds(attackers, defenders)
    assert (found.method, found.margin) == ("exact", 0)
    assert found.attacker_wins == pytest.approx(chance, abs=1e-9)


@pytest.mark.parametrize(("attackers", "defenders", "chance"), KNOWN_ANSWERS)
def test_seeded_battles_give_the_known_answers(attackers, defenders, chance):
    dice, battles = QuickDice(1), 5000
    wins = sum(any(fight(attackers, defenders, dice).attackers) for _ in range(battles))
    assert wins / battles == pytest.approx(chance, abs=3 * (chance * (1 - chance) / battles) ** 0.5)


def test_odds_past_the_limit_are_sampled_and_agree_with_the_exact_ones(monkeypatch):
    attackers, defenders = force([120, 20, 0, 6]), force([130, 22, 2])
    assert sum(attackers + defenders) == EXACT_UP_TO
    exact = odds(attackers, defenders)
    monkeypatch.setattr("games.rules.risc.odds.EXACT_UP_TO", EXACT_UP_TO - 1)
    sampled = odds(attackers, defenders)
    assert (exact.method, sampled.method) == ("exact", "sampled")
    assert 0.1 < exact.attacker_wins < 0.9
    assert abs(sampled.attacker_wins - exact.attacker_wins) < sampled.margin < 0.02


def test_a_preview_prices_an_attack_and_counts_earlier_attacks_on_the_same_territory():
    game = position({LECTERN: 6, CHALKDOWN: 4, ROSTRUM: 5})
    play(game, 0, attack(CHALKDOWN, ROSTRUM, 4))
    play(game, 1, move(ROSTRUM, VELLUM, 5))
    preview = RULES.preview(game.view(0), read_action(RULES, attack(LECTERN, ROSTRUM, 6)))
    assert (preview["food"], preview["path"]) == (6, [LECTERN, ROSTRUM])
    assert preview["attacker_wins"] == pytest.approx(0.875708602)
    assert "87.6%" in preview["text"]


def test_the_defender_wins_a_tie():
    assert fight(levels(0), levels(0), LoadedDice(7, 7)) == (force(), levels(0), "gg")


@pytest.mark.parametrize(("level", "bonus"), list(enumerate([0, 1, 3, 5, 8, 11, 15])))
def test_each_level_adds_its_bonus(level, bonus):
    assert any(fight(levels(level), levels(0), LoadedDice(2, 1 + bonus)).attackers)
    assert any(fight(levels(level), levels(0), LoadedDice(2, 2 + bonus)).defenders)


def test_with_equal_dice_the_professor_survives():
    battle = fight(levels(0, 2, 3, 5), levels(3, 6), LoadedDice(then=10))
    assert (battle.attackers, battle.defenders) == (force(), levels(6))


def test_duels_alternate_between_the_attackers_strongest_and_weakest():
    # 15 v 1 is won by one pip, 0 v 8 and 15 v 3 are lost on ties: any other pairing would end otherwise.
    dice = LoadedDice(1, 14, 9, 1, 1, 13, *DEFENDER_WINS * 2)
    battle = fight(levels(6, 4, 1, 0), levels(4, 4, 2, 1), dice)
    assert (battle.attackers, battle.defenders, dice.left) == (force(), levels(4, 4, 2), [])


def test_one_players_attacks_on_a_territory_are_one_force_and_one_event():
    game = position({LECTERN: 2, CHALKDOWN: [0, 1], ROSTRUM: 1}, faces=DEFENDER_WINS + ATTACKER_WINS)
    play(game, 0, attack(LECTERN, ROSTRUM, 2), attack(CHALKDOWN, ROSTRUM, 1))
    [battle] = of_type(resolve(game), "battle")
    assert (battle["attackers"], battle["survivors"], battle["rolls"]) == (force([2, 1]), force([2]), "atta")
    assert (game.state.owners[ROSTRUM], game.state.units[ROSTRUM]) == (0, force([3]))


@pytest.mark.parametrize(("face", "first", "second"), [(1, 0, 1), (2, 1, 0)])
def test_several_attackers_fight_in_random_order_against_whoever_holds_the_territory(face, first, second):
    game = position({GRAMMAR: 1, LOGIC: 1, RHETORIC: 1}, seats=3, faces=(face, *ATTACKER_WINS * 2))
    play(game, 0, attack(GRAMMAR, RHETORIC, 1))
    play(game, 1, attack(LOGIC, RHETORIC, 1))
    battles = of_type(resolve(game), "battle")
    assert [(battle["attacker"], battle["defender"]) for battle in battles] == [(first, 2), (second, first)]
    assert game.state.owners[RHETORIC] == second


def test_forces_that_attack_each_other_with_everything_swap_without_loss():
    game = position({LECTERN: 7, ROSTRUM: 3})
    play(game, 0, attack(LECTERN, ROSTRUM, 7))
    play(game, 1, attack(ROSTRUM, LECTERN, 3))
    resolve(game)
    assert (game.state.owners[LECTERN], game.state.units[LECTERN]) == (1, force([4]))
    assert (game.state.owners[ROSTRUM], game.state.units[ROSTRUM]) == (0, force([8]))


def test_moves_and_upgrades_stand_before_the_battles():
    game = position({LECTERN: 1, VELLUM: 1}, faces=(11, 10))
    play(game, 0, attack(LECTERN, ROSTRUM, 1))
    play(game, 1, move(VELLUM, ROSTRUM, 1), upgrade(ROSTRUM, 0, 1))
    resolve(game)
    assert (game.state.owners[ROSTRUM], game.state.units[ROSTRUM]) == (1, force([1, 1]))


def test_each_territory_gains_a_unit_and_pays_whoever_now_owns_it():
    game = position({LECTERN: 1})
    play(game, 0, attack(LECTERN, ROSTRUM, 1))
    resolve(game)
    assert [sum(units) for units in game.state.units] == [1] * 8 + [2, 1]
    assert [(player.food, player.tech) for player in game.state.players] == [
        (99 + 54 + 6, 100 + 36 + 12),
        (100 + 54 - 6, 100 + 36 - 12),
    ]


def last_stand(seats, ruler, **more):
    """Seat 1 has one territory left; every other that it began with is `ruler`'s."""
    home = ROSTRUM if seats == 2 else LOGIC
    lands = range(5, 10) if seats == 2 else range(4, 8)
    return position(seats=seats, owners={id: ruler for id in lands if id != home}, **more)


def test_a_player_with_no_territory_watches_on_and_is_never_waited_for():
    game = last_stand(3, 2, units={GRAMMAR: 1})
    play(game, 0, attack(GRAMMAR, LOGIC, 1))
    assert of_type(resolve(game), "eliminated") == [{"seat": 1}]
    assert game.awaited == (0, 2)
    assert refusal(game, 1, COMMIT).code == "not_your_turn"
    resolve(game)
    assert (game.view(1).turn, game.view(1).plan) == (3, None)


def test_a_player_who_loses_their_last_territory_and_takes_another_lives():
    game = last_stand(2, 0, units={LECTERN: 1, ROSTRUM: 1})
    play(game, 0, attack(LECTERN, ROSTRUM, 1))
    play(game, 1, attack(ROSTRUM, CHALKDOWN, 1))
    resolve(game)
    assert (game.outcome, game.awaited) == (None, (0, 1))


def test_whoever_owns_every_territory_wins_and_everyone_is_told():
    game = last_stand(2, 0, units={LECTERN: 1})
    play(game, 0, attack(LECTERN, ROSTRUM, 1))
    last = resolve(game)[-1]
    assert (last.type, last.to, game.outcome.winners, game.awaited) == ("game_over", None, [0], ())


@pytest.mark.parametrize(
    ("units", "owners", "winners"),
    [({INKWELL: 90}, {LECTERN: 1}, [1]), ({INKWELL: 2, BELLMOUTH: 1}, {}, [0]), ({}, {}, [0, 1])],
)
def test_the_turn_limit_ends_the_game_on_territories_and_then_units(units, owners, winners):
    game = position(units, owners=owners, turn_limit=2)
    resolve(game)
    assert game.outcome is None
    resolve(game)
    assert game.outcome.winners == winners


def test_the_same_orders_give_the_same_result_in_whatever_order_they_arrive():
    orders = [
        [attack(GRAMMAR, RHETORIC, 6), attack(GRAMMAR, LOGIC, 4), COMMIT],
        [upgrade(LOGIC, 0, 1, 3), attack(LOGIC, RHETORIC, 8), COMMIT],
        [RESEARCH, attack(RHETORIC, GRAMMAR, 5), COMMIT],
    ]
    arrivals = [[seat for seat in seats for _ in range(3)] for seats in permutations(range(3))]
    arrivals += [QuickDice(seed).shuffled([0, 1, 2] * 3) for seed in range(20)]
    results = []
    for arrival in arrivals:
        game = position({GRAMMAR: 10, LOGIC: 10, RHETORIC: 10}, seats=3)
        game.dice = CheckableDice(b"seed")
        queues = [iter(own) for own in orders]
        steps = [play(game, seat, next(queues[seat])) for seat in arrival]
        results.append((game.state, steps[-1][1:]))
    assert len(of_type(results[0][1], "battle")) == 4
    assert all(result == results[0] for result in results)


def test_a_turn_with_no_battles_rolls_no_dice():
    game = Game(RULES, 2, CheckableDice(b"seed"))
    for _ in range(4):
        seat = game.awaited[0]
        game.act(seat, game.choices(seat)[0].example)
    assert (game.state.turn, game.dice.draws) == (2, 0)
