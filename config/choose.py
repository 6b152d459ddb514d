"""/choose/: who is logged in, what they can buy, and which campaigns they can start or resume."""

import msgspec
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import current_user
from accounts.userauth import RedirectingView, UserAuth
from army.formations import FORMATIONS, Formation
from army.planets import PLANETS
from army.rulesets import RULESETS
from battle.catalogue import chosen_ruleset, ship_types
from battle.shapes import ShipType
from games import campaigns
from games.selectors.catalogue import every_game
from games.shapes import Campaign, GameBody, MatchBody, NewMatch


class ChooseBody(msgspec.Struct):
    """`token` lasts an hour, and is good only in the body of /battle/."""

    username: str
    uid: str
    provider: str
    token: str
    ruleset: str
    budget: int | None
    prices: dict[str, int]
    F: list[int]
    planets: list[str]
    ships: list[ShipType]
    formations: list[Formation]
    games: list[GameBody]
    campaigns: list[Campaign]


class ChooseView(RedirectingView):
    @extend_schema(
        parameters=[OpenApiParameter("ruleset", str, enum=list(RULESETS))],
        responses={200: ChooseBody, 302: None},
    )
    def get(self, request: Request) -> Response:
        """Everything that a frontend needs before a battle."""
        ruleset = chosen_ruleset(request.query_params.get("ruleset"))
        auth = UserAuth.of(request)
        body = ChooseBody(
            username=auth.username,
            uid=auth.uid,
            provider=auth.provider,
            token=auth.token,
            ruleset=ruleset.name,
            budget=ruleset.budget,
            prices=dict(ruleset.prices),
            F=list(FORMATIONS),
            planets=list(PLANETS),
            ships=ship_types(ruleset),
            formations=list(FORMATIONS.values()),
            games=every_game(),
            campaigns=campaigns.unfinished(current_user(request)),
        )
        return Response(body, headers=auth.headers)

    @extend_schema(request=NewMatch, responses={201: MatchBody, 302: None})
    def post(self, request: Request) -> Response:
        """Starts a campaign, as `POST /api/v1/matches/` does."""
        return Response(campaigns.start(request), status=201)
