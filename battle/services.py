"""Fights and stores battles."""

from random import SystemRandom

import msgspec

from accounts.models import User
from army.fleets import Fleet, check_budget
from army.planets import PLANETS
from army.rulesets import Ruleset
from battle.admiral import pick_defender
from battle.dice import fresh_dice
from battle.models import Battle
from battle.questions import Attacker, Defender
from battle.simulator import fight
from core.errors import Illegal

_RANDOM = SystemRandom()


def fight_battle(*, player: User, ruleset: Ruleset, attacker: Attacker, defender: Defender) -> Battle:
    check_budget(attacker.fleet, ruleset, at="attacker")
    if isinstance(defender.fleet, Fleet):
        check_budget(defender.fleet, ruleset, at="defender")
        level, defending = "", defender.fleet
    elif ruleset.budget is None:
        message = f"The {ruleset.name} ruleset has no budget for the computer to spend. Send both fleets."
        raise Illegal("defender_required", message, at="defender")
    else:
        level, defending = defender.fleet, pick_defender(ruleset, defender.fleet, _RANDOM)

    fought = fight(attacker.fleet, defending, fresh_dice())
    attacker_planet = attacker.planet or _planet_other_than(defender.planet)
    return Battle.objects.create(
        player=player,
        ruleset=ruleset.name,
        level=level,
        attacker=attacker.fleet.as_dict(),
        defender=defending.as_dict(),
        attacker_planet=attacker_planet,
        defender_planet=defender.planet or _planet_other_than(attacker_planet),
        attacker_won=fought.attacker_won,
        survivors=fought.survivors.as_dict(),
        focus=fought.deployment.focus,
        advantage=fought.deployment.advantage,
        rounds=msgspec.to_builtins(fought.rounds),
    )


def _planet_other_than(taken: str | None) -> str:
    return _RANDOM.choice([planet for planet in PLANETS if planet != taken])
