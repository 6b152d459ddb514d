"""Logging in from a program."""

import msgspec
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services, tokens


class Login(msgspec.Struct):
    """Send `token` as `Authorization: Bearer TOKEN`. It is shown only once."""

    username: str
    token: str


class GuestView(APIView):
    authentication_classes = []
    permission_classes = [AllowAny]

    @extend_schema(summary="Start as a guest", request=None, responses={201: Login})
    def post(self, request: Request) -> Response:
        guest = services.create_guest(request)
        return Response(Login(guest.username, tokens.issue(guest)), 201)
