"""One map for each number of players. Every seat has the same group turned round, so none is favoured."""

from heapq import heappop, heappush
from typing import NamedTuple

import msgspec


class Land(NamedTuple):
    """What a territory costs to enter, and what it pays each turn."""

    size: int
    food: int
    tech: int


class Territory(msgspec.Struct, frozen=True):
    name: str
    size: int
    food: int
    tech: int
    neighbours: tuple[int, ...]
    home: int
    """The seat that starts with it."""


class Route(NamedTuple):
    cost: int
    """The sizes of the territories entered."""
    path: tuple[int, ...]
    """From the source to the target, both included."""


class Map(msgspec.Struct, frozen=True):
    name: str
    territories: tuple[Territory, ...]

    def routes(self, source: int, owners: list[int]) -> dict[int, Route]:
        """The cheapest way from `source` to each territory that its owner can reach over their own land."""
        found: dict[int, Route] = {}
        frontier = [Route(0, (source,))]
        while frontier:
            route = heappop(frontier)
            if (here := route.path[-1]) not in found:
                found[here] = route
                for there in self.territories[here].neighbours:
                    if owners[there] == owners[source] and there not in found:
                        cost = route.cost + self.territories[there].size
                        heappush(frontier, Route(cost, (*route.path, there)))
        return found

    def steps_from(self, source: int) -> list[int]:
        """How many borders lie between `source` and each territory, whoever owns them."""
        steps = {source: 0}
        queue = [source]
        for here in queue:
            for there in self.territories[here].neighbours:
                if there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return [steps[there] for there in range(len(self.territories))]


Borders = list[tuple[int, int]]


def _turned(name: str, group: list[Land], within: Borders, onward: Borders, names: list[str]) -> Map:
    """A map of one `group` for each line of `names`. `onward` joins a group to the next seat's."""
    seats, count = len(names), len(group)
    borders = {
        (seat * count + ours, (seat + ahead) % seats * count + theirs)
        for seat in range(seats)
        for ahead, pairs in enumerate([within, onward])
        for ours, theirs in pairs
    }
    borders |= {(there, here) for here, there in borders}
    return Map(
        name,
        tuple(
            Territory(
                title,
                *group[id % count],
                neighbours=tuple(sorted(there for here, there in borders if here == id)),
                home=id // count,
            )
            for id, title in enumerate(", ".join(names).split(", "))
        ),
    )


# A heartland at the middle of the map, two flanks, and a cape behind them.
_WEDGE = [Land(2, 8, 14), Land(3, 18, 4), Land(2, 12, 6), Land(1, 10, 8)]
_WEDGE_WITHIN = [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]
_WEDGE_ONWARD = [(0, 0), (0, 1), (2, 1)]

MAPS = {
    2: _turned(
        "Long Recess",
        [Land(2, 14, 4), Land(2, 8, 10), Land(3, 16, 4), Land(1, 6, 12), Land(2, 10, 6)],
        [(0, 1), (0, 2), (0, 3), (1, 3), (1, 4), (2, 3), (3, 4)],
        [(2, 4), (2, 3), (3, 3)],
        ["Quillhead, Inkwell, Chalkdown, Lectern, Slate Bay", "Folio, Abacus, Vellum, Rostrum, Bellmouth"],
    ),
    3: _turned(
        "Trivium",
        _WEDGE,
        _WEDGE_WITHIN,
        _WEDGE_ONWARD,
        [
            "Grammar, Longverse, Comma Bay, Full Stop",
            "Logic, Axiom Fell, Lemma, Cape Ergo",
            "Rhetoric, Fablemoor, Pathos, Last Word",
        ],
    ),
    4: _turned(
        "The Quad",
        _WEDGE,
        _WEDGE_WITHIN,
        _WEDGE_ONWARD,
        [
            "Tally, Primewood, Surd Sands, Cape Zero",
            "Compass, Great Plane, Tangent, Vertex",
            "Octave, Reedmarsh, Cadence, Coda",
            "Orrery, Starfield, Eclipse, Zenith",
        ],
    ),
    5: _turned(
        "Faculty Ring",
        [Land(1, 10, 16), Land(3, 20, 6), Land(2, 14, 8)],
        [(0, 1), (0, 2), (1, 2)],
        _WEDGE_ONWARD,
        [
            "Crucible, Saltmarsh, Ember",
            "Archive, Old Annals, Relic",
            "Arbour, Fernwold, Bramble",
            "Prism, Lodestone, Fulcrum",
            "Easel, Ochre Hills, Indigo",
        ],
    ),
}
