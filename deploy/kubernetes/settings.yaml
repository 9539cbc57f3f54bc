# PostgreSQL, Temporal and the collector are yours to run. Secrets: see docs/deploy.md.
apiVersion: v1
kind: ConfigMap
metadata:
  name: orchestrator-environment
data:
  ORCHESTRATOR_CONFIG: /etc/orchestrator/orchestrator.toml
  ORCHESTRATOR_TEMPORAL_ADDRESS: temporal-frontend.temporal:7233
  ORCHESTRATOR_TEMPORAL_NAMESPACE: default
  ORCHESTRATOR_TEMPORAL_TASK_QUEUE: orchestrator
  # OTEL_EXPORTER_OTLP_ENDPOINT: http://collector.observability:4318
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: orchestrator-settings
data:
  orchestrator.toml: |
    concurrency = 2

    # [repos.shop]
    # github = "example/shop"
