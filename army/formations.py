"""The three formations. Each beats one of the others, and the winner's focus ships fire first."""

import msgspec

from army.ships import ShipKey


class Formation(msgspec.Struct, frozen=True):
    id: int
    name: str
    focus: ShipKey
    beats: int


FORMATIONS = {
    formation.id: formation
    for formation in (
        Formation(1, "Frontal Assault", focus="S", beats=3),
        Formation(2, "Flanking", focus="C", beats=1),
        Formation(3, "Scattered Troops", focus="D", beats=2),
    )
}
