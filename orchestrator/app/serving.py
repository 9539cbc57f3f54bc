"""Builds the web application from a service."""

from fastapi import FastAPI

from orchestrator.app.service import Service
from orchestrator.app.telemetry import metrics_text
from orchestrator.web.application import create_app
from orchestrator.web.backend import Backend


def build_app(service: Service, token: str) -> FastAPI:
    backend = Backend(
        settings=service.settings,
        database=service.database,
        queries=service.queries,
        statistics=service.statistics,
        backlog=service.backlog,
        queue=service.queue,
        polls=service.polls,
        metrics_text=lambda: metrics_text(service),
    )
    return create_app(backend, token)
