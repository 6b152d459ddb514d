import pytest

from core.errors import Illegal
from games.engine.dice import LoadedDice, QuickDice
from games.engine.events import named
from games.engine.play import Game
from games.rules.thats_life import RULES
from games.rules.thats_life.cards import DECK, faces, score
from games.rules.thats_life.cards import FORTUNE as F
from games.rules.thats_life.race import FINISH, START
from games.rules.thats_life.shapes import LifeMoveGuard, LifeMovePawn

HOME = [FINISH] * 3


def position(*pawns, roll, turn=0, guards=(), gone=(), hands=None):
    """The usual path, less the cards that are gone. Pieces not placed have finished. Later rolls are 1s."""
    game = Game(RULES, len(pawns), LoadedDice(turn + 1, roll, then=1))
    race = game.state
    race.pawns = [[*own, *HOME][:3] for own in pawns]
    race.guards = [*guards, *[FINISH] * 8][:8]
    race.hands = hands or race.hands
    for place in gone:
        del race.cards[place]
    return game


@pytest.mark.parametrize(
    ("hand", "total"),
    [
        ([1, 2, 3, -7, -8], -9),
        ([1, 2, 3, -7, -8, F], 7),
        ([1, 2, 3, -7, -8, F, F], 21),
        ([1, 2, 3, -7, -8, F, F, F, F], 21),
        ([1, 2, 3, F, F], 6),
        ([1, 2, 3, -7, -8, -9, F, F], 16),
        ([], 0),
    ],
)
def test_each_fortune_turns_the_worst_remaining_poison(hand, total):
    assert score(hand) == total


def test_a_turned_poison_shows_an_antitoxin():
    assert faces([2, -3, F, -3]) == [(-3, "antitoxin"), (-3, "poison"), (F, "fortune"), (2, "potion")]


def test_the_path_is_laid_in_order_with_guards_on_the_fortunes_and_the_two_best_potions():
    view = Game(RULES, 2, QuickDice(1)).view(None)
    assert [card.value for card in view.path] == [
        *[-1, -2, -3, -4, -5, -6, -7, -8],
        *[F, F, F, F, F, F],
        *[8, 7, 6, 5, 4, 3, 2, 1],
        *[-1, -2, -3, -4, -5, -6, -7, -8, -9, -10],
    ]
    assert view.guards == list(range(9, 17))


def test_guards_stand_on_the_same_cards_in_a_shuffled_path():
    race = Game(RULES, 2, QuickDice(1), {"shuffled": True}).state
    assert tuple(race.cards.values()) != DECK
    assert sorted(race.cards[place] for place in race.guards) == [F] * 6 + [7, 8]


@pytest.mark.parametrize(("seats", "pawns"), [(2, 3), (4, 3), (5, 2), (6, 2)])
def test_five_or_six_players_have_two_pawns_each(seats, pawns):
    assert Game(RULES, seats, QuickDice(1)).state.pawns == [[START] * pawns] * seats


def test_the_first_player_is_drawn_and_their_die_is_already_rolled():
    game = Game(RULES, 4, LoadedDice(3, 5))
    assert (game.awaited, game.view(0).roll) == ((2,), 5)


def test_the_last_to_leave_a_card_must_take_it():
    game = position([3], [START], roll=2)
    game.act(0, LifeMovePawn(3))
    assert (game.state.pawns[0][0], game.state.hands) == (5, [[-3], []])
    assert 3 not in game.state.path


@pytest.mark.parametrize(
    ("mine", "theirs", "guards"),
    [([9], [START], [9]), ([9, 9], [START], []), ([9], [9], [])],
    ids=["a guard", "my second pawn", "a rival"],
)
def test_a_card_is_kept_in_the_path_by(mine, theirs, guards):
    game = position(mine, theirs, guards=guards, roll=2)
    game.act(0, LifeMovePawn(9))
    assert game.state.hands == [[], []]
    assert 9 in game.state.path


def test_the_start_is_never_taken():
    game = position([START], [4], roll=1)
    game.act(0, LifeMovePawn(START))
    assert (game.state.hands, len(game.state.path)) == ([[], []], 32)


def test_a_guard_may_be_moved_thanks_to_a_rivals_pawn():
    game = position([START], [9], guards=[9], roll=3)
    game.act(0, LifeMoveGuard(9))
    assert (game.state.guards[0], game.state.hands) == (12, [[], []])


def test_moves_count_only_the_cards_still_in_the_path():
    game = position([2, 2], [START], gone=[3, 4, 6], roll=2)
    moved, *_ = game.act(0, LifeMovePawn(2))
    assert moved.data["route"] == [5, 7]
    assert game.state.pawns[0][:2] == [7, 2]


@pytest.mark.parametrize("roll", [2, 6])
def test_the_finish_needs_no_exact_roll(roll):
    game = position([31, START], [START], roll=roll)
    game.act(0, LifeMovePawn(31))
    assert game.state.pawns[0][0] == FINISH


def test_a_guard_may_enter_the_finish_and_counts_for_nothing_there():
    game = position([32], [START], guards=[32], roll=4)
    game.act(0, LifeMoveGuard(32))
    assert game.state.guards == [FINISH] * 8
    assert [choice.type for choice in game.choices(1)] == ["pawn"]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (LifeMoveGuard(10), "guard_alone"),
        (LifeMoveGuard(5), "no_guard"),
        (LifeMovePawn(9), "no_pawn"),
        (LifeMovePawn(2), "card_taken"),
        (LifeMovePawn(FINISH), "already_finished"),
        (LifeMoveGuard(FINISH), "already_finished"),
    ],
)
def test_only_ones_own_pawns_and_guards_in_company_move(action, code):
    with pytest.raises(Illegal) as refusal:
        position([5], [9], guards=[9, 10], gone=[2], roll=1).act(0, action)
    assert refusal.value.code == code


@pytest.mark.parametrize(("finisher", "turns"), [(0, [1, 2, 1]), (1, [2, 0, 2]), (2, [0, 1, 0])])
def test_nobody_is_skipped_when_a_player_finishes(finisher, turns):
    game = position(*([32] if seat == finisher else [START] for seat in range(3)), turn=finisher, roll=1)
    game.act(finisher, LifeMovePawn(32))
    for seat in turns:
        assert game.awaited == (seat,)
        game.act(seat, game.choices(seat)[0].example)


def test_the_last_player_plays_on_alone():
    game = position([31], HOME, roll=1)
    asked = RULES.decision(game.state, 0)
    game.act(0, LifeMovePawn(31))
    assert game.awaited == (0,)
    assert RULES.decision(game.state, 0) != asked
    game.act(0, LifeMovePawn(32))
    assert (game.awaited, game.outcome.scores, game.outcome.winners) == ((), [-19, 0], [1])


def test_a_tie_is_a_shared_win():
    game = position([32], HOME, HOME, roll=1, hands=[[F], [-1], [6, 4]])
    game.act(0, LifeMovePawn(32))
    assert game.outcome.winners == [0, 2]
    assert named(game.outcome.reason, "ABC") == "A and C share the win with 10 points."


def test_a_preview_says_where_the_piece_lands_and_what_it_takes():
    game = position([7], [START], roll=2, hands=[[F], []])
    assert RULES.preview(game.view(0), LifeMovePawn(7)) == {
        "piece": "pawn",
        "from": 7,
        "to": 9,
        "takes": -7,
        "score": 7,
        "text": "Move your pawn from the −7 poison to a fortune card. "
        "You take the −7 poison and have 7 points.",
    }


def test_the_easy_robot_tries_every_legal_move():
    game, dice = position([START, 4], [9], guards=[9], roll=1), QuickDice(1)
    tried = {RULES.bot("easy", game.view(0), dice)[0] for _ in range(30)}
    assert tried == {choice.example for choice in game.choices(0)}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_robot_sends_a_guard_away_to_leave_a_rival_with_poison(level):
    game = position([START], [32], guards=[32], roll=1, hands=[[], [8]])
    assert RULES.bot(level, game.view(0), QuickDice(1)) == [LifeMoveGuard(32)]
