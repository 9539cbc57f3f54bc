"""Reads the standard OTEL_* variables to decide whether to export traces, metrics or both."""

import logging
from collections.abc import Mapping
from enum import StrEnum

log = logging.getLogger(__name__)
_PROTOCOL = "http/protobuf"


class Signal(StrEnum):
    TRACES = "traces"
    METRICS = "metrics"


def wanted_signals(environment: Mapping[str, str]) -> set[Signal]:
    if environment.get("OTEL_SDK_DISABLED", "").strip().lower() == "true":
        return set()
    protocols = {
        signal: _option(environment, signal, "PROTOCOL").lower() or _PROTOCOL
        for signal in Signal
        if _option(environment, signal, "ENDPOINT") and _uses_otlp(environment, signal)
    }
    if refused := {signal: asked for signal, asked in protocols.items() if asked != _PROTOCOL}:
        log.warning(
            "No %s are exported: the OTLP protocol %s is not supported. Set the protocol to %s, "
            "and the endpoint to the collector's HTTP port, usually 4318.",
            " or ".join(refused),
            " or ".join(sorted(set(refused.values()))),
            _PROTOCOL,
        )
    return protocols.keys() - refused.keys()


def _option(environment: Mapping[str, str], signal: Signal, name: str) -> str:
    own = environment.get(f"OTEL_EXPORTER_OTLP_{signal.name}_{name}", "").strip()
    return own or environment.get(f"OTEL_EXPORTER_OTLP_{name}", "").strip()


def _uses_otlp(environment: Mapping[str, str], signal: Signal) -> bool:
    exporters = environment.get(f"OTEL_{signal.name}_EXPORTER", "").strip() or "otlp"
    return "otlp" in (name.strip() for name in exporters.lower().split(","))
