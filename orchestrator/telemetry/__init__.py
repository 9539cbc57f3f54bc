"""Events become spans, and readings become metrics. Importing this loads no OpenTelemetry."""
