"""Taking and giving up seats."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import current_user
from core.structs import read
from games import limits
from games.selectors.bodies import match_body
from games.services import creating, seating
from games.shapes import Joining, MatchBody, Rematching


class JoinView(APIView):
    @extend_schema(request=Joining, responses={200: MatchBody})
    def post(self, request: Request, id: UUID) -> Response:
        """Takes the first open seat. Joining again changes nothing."""
        user, sent = current_user(request), read(request.data, Joining)
        limits.SEATING.spend(request)
        return Response(match_body(seating.join(user=user, match_id=id, entropy=sent.entropy), user.pk))


class StartView(APIView):
    @extend_schema(request=None, responses={200: MatchBody})
    def post(self, request: Request, id: UUID) -> Response:
        """For the host: starts now, with bots in the empty seats."""
        user = current_user(request)
        return Response(match_body(seating.start_early(user=user, match_id=id), user.pk))


class LeaveView(APIView):
    @extend_schema(request=None, responses={200: MatchBody})
    def post(self, request: Request, id: UUID) -> Response:
        """Frees your seat; in a running match, hands it to a bot for good."""
        user = current_user(request)
        return Response(match_body(seating.leave(user=user, match_id=id), user.pk))


class ReclaimView(APIView):
    @extend_schema(request=None, responses={200: MatchBody})
    def post(self, request: Request, id: UUID) -> Response:
        """Takes your seat back from the bot that has kept it since you missed two deadlines."""
        user = current_user(request)
        return Response(match_body(seating.reclaim(user=user, match_id=id), user.pk))


class RematchView(APIView):
    @extend_schema(request=Rematching, responses={201: MatchBody})
    def post(self, request: Request, id: UUID) -> Response:
        """Answers with a new match at the same table. Everyone who asks is seated in the same one."""
        user, sent = current_user(request), read(request.data, Rematching)
        limits.CREATING.spend(request)
        return Response(
            match_body(creating.rematch(user=user, match_id=id, wanted=sent), user.pk), status=201
        )
