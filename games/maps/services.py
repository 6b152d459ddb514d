"""Checking, saving, replacing and deleting maps."""

import msgspec
from django.db import transaction

from accounts.models import User
from core.errors import Conflict, Forbidden, Invalid
from games.maps import selectors
from games.maps.shapes import MapPreview
from games.models import SavedMap
from games.rules.westeros import atlas
from games.rules.westeros.appraisal import appraise
from games.rules.westeros.board import MapFile
from games.rules.westeros.mapfile import read_map, values, write_table

MOST_MAPS = 50
"""For each user."""
LONGEST_TITLE = 80


def preview(*, data: bytes, name: str, fallback: str = "") -> MapPreview:
    """A file as it would be saved. It is called `name`, or what the file says, or `fallback`."""
    in_file, kingdoms = read_map(data)
    first, second, *rest = (kingdom.kingdom for kingdom in kingdoms)
    described = f"{first}, {second} and {len(rest)} more" if rest else f"{first} and {second}"
    title = name.strip() or in_file or fallback or described[:LONGEST_TITLE]
    try:
        title = values.name(title, "map", LONGEST_TITLE)
    except values.Fault as fault:
        raise Invalid("bad_name", f"Choose another name: {fault}", {"name": str(fault)}) from None
    return MapPreview(title, kingdoms, appraise(kingdoms), write_table(kingdoms))


def create(*, user: User, data: bytes, name: str) -> SavedMap:
    columns = _columns(preview(data=data, name=name))
    with transaction.atomic():
        # The owner's row is locked so that racing uploads cannot pass the limit together.
        User.objects.select_for_update().filter(pk=user.pk).first()
        if SavedMap.objects.filter(owner=user).count() >= MOST_MAPS:
            raise Conflict("too_many_maps", f"You already have {MOST_MAPS} maps. Delete one to save another.")
        return SavedMap.objects.create(owner=user, **columns)


def replace(*, user: User, id: str, data: bytes, name: str) -> SavedMap:
    """Matches that have begun keep their own copy."""
    old = _owned(user, id)
    if not SavedMap.objects.filter(pk=old.pk).update(
        **_columns(preview(data=data, name=name, fallback=old.name))
    ):
        raise selectors.no_such_map()
    return selectors.saved(id)


def delete(*, user: User, id: str) -> None:
    _owned(user, id).delete()


def _owned(user: User, id: str) -> SavedMap:
    found = None if id in atlas.BUILT_IN else selectors.saved(id)
    if found is None or found.owner_id != user.pk:
        raise Forbidden("not_your_map", "Only its owner can change a map. Save a copy of your own instead.")
    return found


def _columns(map: MapPreview) -> dict[str, object]:
    data = msgspec.json.encode(MapFile(map.kingdoms))
    return {"name": map.name, "data": data, "report": msgspec.to_builtins(map.report)}
