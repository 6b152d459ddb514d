import pytest

from army.fleets import Fleet
from army.planets import PLANETS
from army.ships import SHIPS
from core.errors import Conflict, Illegal
from games.engine.dice import CheckableDice, LoadedDice, QuickDice
from games.engine.events import named
from games.engine.play import Game
from games.engine.rules import LEVELS
from games.rules.planets import RULES
from games.rules.planets.fleets import balanced, cost
from games.rules.planets.shapes import PlanetsConcede
from games.rules.planets.shapes import PlanetsLaunch as Launch
from games.rules.planets.treasury import PRICES, Standing, spending_plans

NOTHING = PlanetsConcede()
TOKEN = Launch(D=1)


def war(*rolls, chests=(300, 300)):
    """The planets lie in alphabetical order and seat 0 attacks first. The dice then show `rolls`."""
    game = Game(RULES, 2, LoadedDice(*[1] * 8, *rolls))
    game.state.chests = list(chests)
    return game


def contest(game, first, second):
    game.act(0, first)
    game.act(1, second)
    return game.view(None).contests[-1]


def test_seven_of_the_eight_planets_are_drawn_in_an_order_that_all_can_see():
    games = [Game(RULES, 2, QuickDice(seed)) for seed in range(8)]
    for game in games:
        order = game.view(None).planets
        assert game.view(0).planets == game.view(1).planets == order
        assert len(set(PLANETS) - set(order)) == 1
    assert len({tuple(game.state.planets) for game in games}) > 1
    assert {game.view(None).attacker for game in games} == {0, 1}


def test_the_attacker_alternates_whoever_wins():
    game = war()
    assert [contest(game, TOKEN, NOTHING).attacker for _ in range(3)] == [0, 1, 0]


def test_a_fleet_and_its_price_stay_secret_until_both_are_given():
    rich, poor = war(), war()
    told = [
        [event for event in game.act(0, fleet) if event.reaches(1)]
        for game, fleet in ((rich, Launch(S=18)), (poor, NOTHING))
    ]
    assert told[0] == told[1]
    assert rich.view(1) == poor.view(1)
    assert (rich.awaited, rich.view(0).your_fleet) == ((1,), Fleet(18, 0, 0, 1))


def test_sealed_orders_cannot_be_changed():
    game = war()
    game.act(0, TOKEN)
    with pytest.raises(Conflict):
        game.act(0, NOTHING)


@pytest.mark.parametrize(
    ("chest", "fleet", "message"),
    [
        (300, Launch(S=17, D=2), "This fleet costs 91; the most is 90."),
        (11, Launch(C=3), "This fleet costs 12; your war chest holds 11."),
    ],
)
def test_a_fleet_costs_at_most_ninety_and_no_more_than_the_chest_holds(chest, fleet, message):
    with pytest.raises(Illegal, match=message):
        war(chests=(chest, 300)).act(0, fleet)


@pytest.mark.parametrize(
    ("attacker", "defender", "winner"), [(TOKEN, NOTHING, 0), (Launch(F=2), TOKEN, 1), (NOTHING, NOTHING, 1)]
)
def test_an_empty_fleet_concedes_and_two_leave_the_planet_to_the_defender(attacker, defender, winner):
    game = war()
    assert contest(game, attacker, defender).winner == winner
    assert game.view(None).last_battle is None


def test_ships_are_not_reused_even_if_they_never_fought():
    game = war()
    contest(game, Launch(S=18), NOTHING)
    assert [player.chest for player in game.view(None).players] == [210, 300]


@pytest.mark.parametrize(
    ("rolls", "winner"),
    [((2, 3, 2, 2), 0), ((2, 2, 2, 3), 1), ((6, 6, 6, 6), 1), ((1, 1, 1, 1, 4, 1, 1, 3), 0)],
    ids=["the attacker hits", "the defender hits", "both are destroyed", "a second round"],
)
def test_each_ship_rolls_two_of_the_matchs_dice(rolls, winner):
    game = war(*rolls)
    decided = contest(game, Launch(S=1), Launch(S=1))
    assert (decided.winner, game.dice.left) == (winner, [])
    assert decided.attacker_chance == pytest.approx(1 / 7, abs=1e-6)


@pytest.mark.parametrize("formations", [(1, 1), (1, 2), (1, 3), (2, 3), (3, 2)], ids=str)
def test_the_dice_on_show_are_those_rolled_and_account_for_every_hit(formations):
    game = Game(RULES, 2, CheckableDice(str(formations).encode()))
    game.dice.rolls.clear()
    attacker = contest(game, Launch(5, 0, 6, formations[0]), Launch(4, 5, 1, formations[1])).attacker
    battle = game.view(None).last_battle
    shown = [(6, face) for volley in battle.volleys for pair in volley.dice for face in pair]
    assert shown == game.dice.rolls
    needed = {ship.key: ship.hits_on for ship in SHIPS}
    for volley in battle.volleys:
        side = getattr(battle.rounds[volley.round], "attacker" if volley.seat == attacker else "defender")
        assert getattr(side.hits, volley.ship) == sum(
            sum(pair) >= needed[volley.ship] for pair in volley.dice
        )


def test_the_first_to_four_planets_wins_at_once():
    game = war()
    contest(game, TOKEN, NOTHING)
    for _ in range(4):
        assert game.outcome is None
        contest(game, NOTHING, TOKEN)
    assert (game.awaited, game.outcome.winners, game.outcome.scores) == ((), [1], [1, 4])
    assert named(game.outcome.reason, "AB") == "B wins the war by 4 planets to 1."


def test_a_player_who_can_buy_no_ship_can_only_concede():
    assert [choice.example for choice in war(chests=(2, 300)).choices(0)] == [NOTHING]


def test_the_preview_gives_the_price_and_odds_that_fall_as_the_rival_spends_more():
    preview = RULES.preview(war().view(0), Launch(4, 4, 4, 2))
    assert (preview["cost"], preview["left"]) == (48, 252)
    assert [row["cost"] for row in preview["against"]] == [38, 42, 48, 60, 90]
    chances = [row["wins"] for row in preview["against"]]
    assert chances == sorted(chances, reverse=True)
    assert f"costs 42, you win Earth with odds of {chances[1]:.0%}" in preview["text"]


def test_a_balanced_fleet_uses_its_whole_budget():
    assert [cost(balanced(budget)) for budget in range(91)] == [0, 0, 0, *range(3, 91)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("chests", [(0, 0), (2, 50), (3, 300), (7, 4), (89, 2)], ids=str)
def test_bots_live_within_a_small_chest(level, chests):
    game = war(chests=chests)
    game.let_bot(0, level, QuickDice(1))
    assert cost(game.view(0).your_fleet) <= chests[0]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_thinking_bot_pays_the_least_that_beats_a_rival_with_nothing(level):
    assert RULES.bot(level, war(chests=(300, 2)).view(0), QuickDice(1)) == [TOKEN]
    assert RULES.bot(level, war(chests=(2, 300)).view(1), QuickDice(1)) == [NOTHING]


def test_the_hard_bot_spends_all_it_can_on_the_last_planet_but_spreads_it_when_it_needs_two():
    last, _ = spending_plans(Standing(1, 1, attacking=True), 90, 90)
    two_to_go, _ = spending_plans(Standing(2, 1, attacking=True), 90, 90)
    assert last @ PRICES > 85
    assert two_to_go @ PRICES < 70
