"""The fleet simulator, run on a match's checkable dice."""

from army.fleets import Fleet
from army.ships import SHIPS
from battle.simulator import fight
from games.engine.dice import Dice
from games.rules.planets.shapes import PlanetsBattle, PlanetsDeployment, PlanetsVolley


class _TwoDiceEach:
    """Rolls two dice for every ship that fires, and remembers them."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.thrown: list[list[tuple[int, int]]] = []

    def hits(self, ships: int, hits_on: int, /) -> int:
        pairs = [(self._dice.roll(6), self._dice.roll(6)) for _ in range(ships)]
        self.thrown.append(pairs)
        return sum(first + second >= hits_on for first, second in pairs)


def fight_out(fleets: list[Fleet], attacker: int, dice: Dice) -> tuple[int, PlanetsBattle]:
    """The seat that wins, and how it went."""
    seats = attacker, 1 - attacker
    rolling = _TwoDiceEach(dice)
    fought = fight(fleets[seats[0]], fleets[seats[1]], rolling)
    focus, advantage = fought.deployment

    # The simulator asks for the attacker's ships and then the defender's, strongest first, if any fire.
    thrown = iter(rolling.thrown)
    afloat = [fleet.as_dict() for fleet in fleets]
    volleys = []
    for each in fought.rounds:
        for seat, side, held_back in zip(seats, (each.attacker, each.defender), "da", strict=True):
            for key in (ship.key for ship in SHIPS):
                if afloat[seat][key] and (each.round > 0 or (key == focus and advantage != held_back)):
                    volleys.append(PlanetsVolley(each.round, seat, key, next(thrown)))
                afloat[seat][key] -= getattr(side.losses, key)
    battle = PlanetsBattle(PlanetsDeployment(focus, advantage), fought.rounds, volleys)
    return seats[0] if fought.attacker_won else seats[1], battle
