"""The map routes."""

from typing import IO, Any

from django.http import QueryDict
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import current_user
from accounts.limits import Limit
from core.errors import Invalid
from games.maps import selectors, services
from games.maps.shapes import MapDetail, MapList, MapPreview
from games.rules.westeros.board import MapFile

READING = Limit("map", count=30, seconds=60)
"""Every file that is read starts a run of bot games, so previews and saves share it."""

_UPLOAD = {
    "type": "object",
    "properties": {"file": {"type": "string", "format": "binary"}, "name": {"type": "string"}},
    "required": ["file"],
}
_takes_a_map = extend_schema(
    parameters=[OpenApiParameter("name", str, description="What to call the map.")],
    request={"text/csv": OpenApiTypes.STR, "application/json": MapFile, "multipart/form-data": _UPLOAD},
)


class _LeaveUnread(BaseParser):
    """The CSRF check parses every body in search of a token. This leaves a map for the map reader."""

    media_type = "*/*"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: object = None
    ) -> QueryDict:
        return QueryDict()


class _MapFileView(APIView):
    parser_classes = [MultiPartParser, _LeaveUnread]

    def file_in(self, request: Request) -> tuple[bytes, str]:
        """The file and the name that was asked for. Its content, not its label, says what form it has."""
        READING.spend(request)
        plain = request._request
        name = plain.GET.get("name", "")
        if plain.content_type != "multipart/form-data":
            return plain.body, name
        files = [file for _, some in request.FILES.lists() for file in some]
        if len(files) != 1:
            raise Invalid(
                "no_file", 'Upload one map, as the form field "file".', {"file": "Choose one file."}
            )
        return files[0].read(), name or request.POST.get("name", "")


class MapsView(_MapFileView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(summary="List the built-in maps and your own", responses={200: MapList})
    def get(self, request: Request) -> Response:
        return Response(MapList(selectors.listed(request.user.pk)))

    @_takes_a_map
    @extend_schema(summary="Save a map", responses={201: MapDetail})
    def post(self, request: Request) -> Response:
        data, name = self.file_in(request)
        saved = services.create(user=current_user(request), data=data, name=name)
        headers = {"Location": f"/api/v1/maps/{saved.id}/"}
        return Response(selectors.shown(saved, saved.owner_id), 201, headers=headers)


class MapPreviewView(_MapFileView):
    permission_classes = [AllowAny]

    @_takes_a_map
    @extend_schema(summary="Check a map without saving it", responses={200: MapPreview})
    def post(self, request: Request) -> Response:
        data, name = self.file_in(request)
        return Response(services.preview(data=data, name=name))


class MapView(_MapFileView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(summary="Show a map", responses={200: MapDetail})
    def get(self, request: Request, id: str) -> Response:
        return Response(selectors.detail(id, request.user.pk))

    @_takes_a_map
    @extend_schema(summary="Replace one of your maps", responses={200: MapDetail})
    def put(self, request: Request, id: str) -> Response:
        data, name = self.file_in(request)
        saved = services.replace(user=current_user(request), id=id, data=data, name=name)
        return Response(selectors.shown(saved, saved.owner_id))

    @extend_schema(summary="Delete one of your maps", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        services.delete(user=current_user(request), id=id)
        return Response(status=204)
