"""The ASGI application: the page, and the endpoints that it and other programs call."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from amrparse.errors import AmrparseError
from amrparse.parser import Parser
from amrparse.pictures import draw

# Room for the longest sentence that a parser takes, even if JSON escapes each character as a pair.
MAX_REQUEST_BYTES = 64 * 1024
LOCAL_HOSTS = ("localhost", "127.0.0.1", "[::1]")

_PAGE = Path(__file__).with_name("page")
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
_FIELDS = ("sentence", "language", "picture")


def make_app(parsers: Sequence[Parser], *, hosts: Sequence[str] = LOCAL_HOSTS) -> Starlette:
    """Make the application, for any ASGI server.

    Args:
        parsers: Each language goes to the first of them that has it.
        hosts: The names that it answers to, or ``["*"]``. The default keeps a web site from
            reaching it by pointing a name of its own at the visitor's machine.
    """
    by_language: dict[str, Parser] = {}
    for parser in parsers:
        for language in parser.languages:
            by_language.setdefault(language, parser)
    if not by_language:
        raise AmrparseError("the server needs at least one parser")

    async def page(request: Request) -> Response:
        return FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _POLICY})

    async def languages(request: Request) -> Response:
        return _json({"languages": list(by_language)})

    async def parse(request: Request) -> Response:
        try:
            return _json(await run_in_threadpool(_answer, by_language, await request.body()))
        except (AmrparseError, ClientDisconnect) as error:
            return _json({"error": str(error)}, 400)

    return Starlette(
        routes=[
            Route("/", page),
            Route("/api/languages", languages),
            Route("/api/parse", parse, methods=["POST"]),
            Mount("/page", StaticFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts)],
        max_body_size=MAX_REQUEST_BYTES,
    )


def _answer(by_language: dict[str, Parser], body: bytes) -> dict[str, Any]:
    fields = _read_fields(body)
    language = fields.get("language") or next(iter(by_language))
    if not isinstance(language, str) or language not in by_language:
        raise AmrparseError(f"language must be one of {', '.join(by_language)}")
    [parse] = by_language[language].parse_many([fields["sentence"]], language=language)
    if parse.status == "refused":
        raise AmrparseError(f"{parse.reason}. Send one sentence at a time")
    answer = parse.to_dict()
    if fields.get("picture"):
        picture = draw(parse)
        answer["picture"] = {"html": picture.html, "svg": picture.svg, "text": str(parse)}
    return answer


def _read_fields(body: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise AmrparseError(f"the request is not JSON: {error}") from None
    if not isinstance(fields, dict) or "sentence" not in fields:
        raise AmrparseError('expected a JSON object such as {"sentence": "The boy wants to go."}')
    if unknown := [name for name in fields if name not in _FIELDS]:
        raise AmrparseError(f"unknown field {unknown[0]!r:.60}; there are {', '.join(_FIELDS)}")
    if not isinstance(fields.get("picture", False), bool):
        raise AmrparseError("picture must be true or false")
    return fields


def _json(data: dict[str, Any], status: int = 200) -> Response:
    # Starlette's own JSON is not ASCII, and so fails on half a surrogate pair in the sentence.
    return Response(json.dumps(data), status, media_type="application/json")
