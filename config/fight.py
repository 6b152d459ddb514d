"""/battle/: fights a fleet battle, or plays one action in a campaign."""

from types import UnionType
from typing import Any, get_args

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import current_user
from accounts.limits import Limit
from accounts.userauth import BodyTokenView
from battle import selectors, services
from battle.catalogue import chosen_ruleset
from battle.questions import BattleRequest, read_attacker, read_defender
from battle.reports import BattleBody
from core.openapi import StructSchema
from core.structs import read
from games import campaigns
from games.shapes import MatchBody

BATTLES = Limit("battle", count=120, seconds=60)


class _EitherShape(StructSchema):
    """msgspec describes a union of structs only if they carry a tag, and these two bodies have none."""

    def describe(self, shape: Any) -> dict[str, Any]:
        if isinstance(shape, UnionType):
            return {"anyOf": [self.describe(option) for option in get_args(shape)]}
        return super().describe(shape)


class BattleView(BodyTokenView):
    schema = _EitherShape()

    @extend_schema(
        request=BattleRequest | campaigns.CampaignAction, responses={200: BattleBody | MatchBody, 302: None}
    )
    def post(self, request: Request) -> Response:
        """Fights and stores a fleet battle. A body with `campaign` plays an action in that match instead."""
        if isinstance(request.data, dict) and "campaign" in request.data:
            return Response(campaigns.play(request))
        sent = read(request.data, BattleRequest)
        ruleset = chosen_ruleset(sent.ruleset)
        attacker, defender = read_attacker(sent.attacker), read_defender(sent.defender)
        BATTLES.spend(request)
        battle = services.fight_battle(
            player=current_user(request), ruleset=ruleset, attacker=attacker, defender=defender
        )
        return Response(selectors.body(battle))
