"""Receives GitHub's webhooks, which are authenticated by their signature instead of a token."""

from fastapi import APIRouter, HTTPException, Request
from starlette.concurrency import run_in_threadpool

from orchestrator.forges.github_webhooks import is_signed, repository_to_look_at
from orchestrator.settings.services import Place
from orchestrator.web.dependencies import App
from orchestrator.web.problems import Problem

PATH = "/webhooks/github"
router = APIRouter(responses={status: {"model": Problem} for status in (401, 413, 503)})


@router.post(PATH, status_code=202)
async def github_webhook(request: Request, app: App) -> dict[str, bool]:
    """Has a worker look at the repository now, rather than at its next poll."""
    secret, body = app.settings.github_webhook_secret, await request.body()
    if not secret or not is_signed(secret, body, request.headers.get("x-hub-signature-256")):
        raise HTTPException(401, "Sign deliveries with ORCHESTRATOR_GITHUB_WEBHOOK_SECRET.")
    name = repository_to_look_at(request.headers.get("x-github-event", ""), body)
    if name is None or (forge := Place("github", name).key) not in app.settings.forges:
        return {"polling": False}
    await run_in_threadpool(app.poll_now, forge)
    return {"polling": True}
