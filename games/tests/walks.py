"""Seeded games for the contract suite: each is played once, and every test reads the record.

CONTRACT_DEPTH=10 makes the suite play and examine about ten times as much. CONTRACT_SEED picks other games.
"""

import os
import random
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import ModuleType

import msgspec

from games.engine import saving
from games.engine.dice import CheckableDice, QuickDice
from games.engine.events import Event
from games.engine.improvise import improvise
from games.engine.play import begin, read_options, step
from games.engine.rules import AnyRules
from games.rules.registry import GAMES

DEPTH = int(os.environ.get("CONTRACT_DEPTH", "1"))
SEED = os.environ.get("CONTRACT_SEED", "1")
RANDOM_STEPS = 50 * DEPTH


def hooks_of(rules) -> ModuleType:
    """The game's tests/contract.py: OPTIONS, check(state) and, if anything is hidden, disguise()."""
    return import_module(f"{package_of(rules)}.tests.contract")


def package_of(rules):
    return ".".join(type(rules).__module__.split(".")[:3])


def wander(rules, view, dice):
    """A random action. The first example always moves the game on, so a share of those keeps it going."""
    return rules.choices(view)[0].example if dice.one_in(6) else improvise(rules, view, dice)


def spread(items, count):
    """At most `count` items (times the depth), evenly spaced from the last one back."""
    count = min(len(items), count * DEPTH)
    return [items[len(items) - 1 - index * len(items) // count] for index in reversed(range(count))]


@dataclass(frozen=True)
class Step:
    before: bytes
    draws: int
    seat: int
    action: msgspec.Struct
    events: list[Event]
    after: bytes
    resumed: bool
    """Whether the seat had already acted on this same decision."""


@dataclass
class Walk:
    """One table. It opens with random play; a whole game then goes on to its end between normal bots."""

    rules: AnyRules
    option_set: int
    seats: int
    whole: bool

    def __str__(self):
        return f"{self.rules.key}-options{self.option_set}-{self.seats}seats"

    @cached_property
    def hooks(self):
        return hooks_of(self.rules)

    @cached_property
    def options(self):
        return read_options(self.rules, self.hooks.OPTIONS[self.option_set])

    @property
    def viewers(self):
        return [*range(self.seats), None]

    def match_dice(self, draws=0):
        return CheckableDice(f"{SEED} {self}".encode(), draws)

    def own_dice(self, purpose):
        return QuickDice(f"{SEED} {self} {purpose}")

    def begin(self, dice):
        return begin(self.rules, [None] * self.seats, self.options, dice)

    def load(self, saved):
        return saving.load(self.rules, saved, saving.format_of(self.rules))

    def attempt(self, saved, seat, action, draws=0):
        """The state and events after an action on a fresh copy of a position."""
        state = self.load(saved)
        return state, step(self.rules, state, seat, action, self.match_dice(draws))

    def sample(self, count):
        """Steps from all stages of the game; a whole game gives more."""
        return spread(self.steps, count * 4 if self.whole else count)

    @cached_property
    def steps(self):
        rules, dice, mind = self.rules, self.match_dice(), self.own_dice("play")
        global_random = random.getstate()
        state, _ = self.begin(dice)
        steps, answered = [], {}
        saved = saving.save(state)
        limit = rules.step_limit if self.whole else RANDOM_STEPS
        while (awaited := rules.waiting_on(state)) and len(steps) < limit:
            seat = mind.pick(awaited)
            view = rules.view(state, seat)
            wanders = len(steps) < RANDOM_STEPS
            for action in [wander(rules, view, mind)] if wanders else rules.bot("normal", view, mind):
                before, draws, decision = saved, dice.draws, rules.decision(state, seat)
                events = step(rules, state, seat, action, dice)
                saved = saving.save(state)
                steps.append(Step(before, draws, seat, action, events, saved, answered.get(seat) == decision))
                answered[seat] = decision
        assert random.getstate() == global_random, "The rules used the global random source."
        return steps


def _walks(rules):
    for option_set, options in enumerate(hooks_of(rules).OPTIONS):
        seating = rules.seating(read_options(rules, options))
        for seats in range(seating.min, seating.max + 1):
            whole = DEPTH > 1 or (option_set == 0 and seats == seating.default)
            yield Walk(rules, option_set, seats, whole)


WALKS = [walk for rules in GAMES.values() for walk in _walks(rules)]
