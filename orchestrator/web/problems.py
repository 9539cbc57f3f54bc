"""Turns errors into responses: a page for a browser, JSON for everyone else."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from orchestrator.domain import errors
from orchestrator.domain.errors import OrchestratorError, on_page
from orchestrator.domain.text import one_line, storable
from orchestrator.web.rendering import render
from orchestrator.web.sign_in import ask_to_sign_in

_STATUSES = ((errors.NotFoundError, 404), (errors.ConflictError, 409), (errors.InputError, 400))


class Problem(BaseModel):
    detail: str


def status_of(error: OrchestratorError) -> int:
    """An error that is not the caller's comes from the database or git, and may pass: 503."""
    return next((status for kind, status in _STATUSES if isinstance(error, kind)), 503)


def wants_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


def refusal(request: Request, status: int, message: str) -> Response:
    if not wants_page(request):
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse({"detail": storable(message)}, status, headers)
    if status == 401:
        return ask_to_sign_in(request)
    return render(request, "problem", status, heading=HTTPStatus(status).phrase, message=message)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(OrchestratorError)
    async def own(request: Request, error: OrchestratorError) -> Response:
        message = on_page(error) if wants_page(request) else str(error)
        return refusal(request, status_of(error), message)

    @app.exception_handler(HTTPException)
    async def routing(request: Request, error: HTTPException) -> Response:
        response = refusal(request, error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response

    # FastAPI's own handler echoes the input, and fails on a NaN or a lone surrogate in it.
    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        problems = (
            f"{one_line('.'.join(map(str, problem['loc'])), 80)}: {problem['msg']}"
            for problem in error.errors()[:5]
        )
        return refusal(request, 422, "; ".join(problems))
