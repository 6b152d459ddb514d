from typing import get_args

from games.engine import saving
from games.engine.dice import QuickDice
from games.engine.play import Game, step
from games.rules.buccaneer import RULES
from games.rules.buccaneer.state import Pending
from games.rules.buccaneer.tests.contract import check


def test_a_match_saved_at_any_decision_reloads_and_goes_on_with_every_piece_in_one_place():
    met = set()
    for seed in range(4):
        state, whims = Game(RULES, 4, QuickDice(seed)).state, QuickDice(seed)
        while state.pending:
            met.add(type(state.pending))
            reloaded = saving.load(RULES, saving.save(state), saving.format_of(RULES))
            seat = state.pending.seat
            [action] = RULES.bot(("easy", "normal", "normal", "hard")[seat], RULES.view(state, seat), whims)
            events = [step(RULES, copy, seat, action, QuickDice(seed)) for copy in (state, reloaded)]
            assert (reloaded, events[0]) == (state, events[1])
            check(state)
    assert met == set(get_args(Pending))
