"""/battle/: fights a fleet battle, or plays one action in a campaign."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import current_user
from accounts.limits import Limit
from accounts.userauth import BodyTokenView
from battle import selectors, services
from battle.catalogue import chosen_ruleset
from battle.questions import BattleRequest, read_attacker, read_defender
from battle.shapes import BattleBody
from core.structs import read

BATTLES = Limit("battle", count=120, seconds=60)


class BattleView(BodyTokenView):
    @extend_schema(request=BattleRequest, responses={200: BattleBody, 302: None})
    def post(self, request: Request) -> Response:
        """Fights and stores a fleet battle."""
        sent = read(request.data, BattleRequest)
        ruleset = chosen_ruleset(sent.ruleset)
        attacker, defender = read_attacker(sent.attacker), read_defender(sent.defender)
        BATTLES.spend(request)
        battle = services.fight_battle(
            player=current_user(request), ruleset=ruleset, attacker=attacker, defender=defender
        )
        return Response(selectors.body(battle))
