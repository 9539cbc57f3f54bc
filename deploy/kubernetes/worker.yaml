apiVersion: apps/v1
kind: Deployment
metadata:
  name: orchestrator-worker
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: orchestrator
      app.kubernetes.io/component: worker
  template:
    metadata:
      labels:
        app.kubernetes.io/name: orchestrator
        app.kubernetes.io/component: worker
    spec:
      automountServiceAccountToken: false
      # They would add variables that start with ORCHESTRATOR_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
      # A worker exits within about 12 seconds of SIGTERM.
      terminationGracePeriodSeconds: 30
      # procMount: Unmasked needs a user namespace for the pod.
      hostUsers: false
      containers:
        - name: worker
          image: example.com/orchestrator:0.2.0
          args: [worker]
          envFrom:
            - configMapRef:
                name: orchestrator-environment
          env:
            - name: ORCHESTRATOR_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_DATABASE_URL
            - name: ORCHESTRATOR_GITHUB_TOKEN
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_GITHUB_TOKEN
                  optional: true
            - name: ORCHESTRATOR_GITEA_TOKEN
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_GITEA_TOKEN
                  optional: true
            - name: ORCHESTRATOR_GITLAB_TOKEN
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_GITLAB_TOKEN
                  optional: true
            - name: ORCHESTRATOR_JIRA_TOKEN
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_JIRA_TOKEN
                  optional: true
            - name: ORCHESTRATOR_LINEAR_TOKEN
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_LINEAR_TOKEN
                  optional: true
            - name: ORCHESTRATOR_NOTIFY
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_NOTIFY
                  optional: true
            - name: ORCHESTRATOR_TEMPORAL_API_KEY
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_TEMPORAL_API_KEY
                  optional: true
            - name: ANTHROPIC_API_KEY
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ANTHROPIC_API_KEY
            - name: ORCHESTRATOR_HEARTBEAT_FILE
              value: /tmp/heartbeat
            - name: ORCHESTRATOR_SANDBOX
              value: required
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
            # For bubblewrap, in this order: to make namespaces, to mount, and to mount a new /proc.
            seccompProfile:
              type: Unconfined
            appArmorProfile:
              type: Unconfined
            procMount: Unmasked
          # The worker touches the file at least once a minute.
          startupProbe:
            exec:
              command: [sh, -c, 'find "$ORCHESTRATOR_HEARTBEAT_FILE" -mmin -3 | grep -q .']
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 36
          livenessProbe:
            exec:
              command: [sh, -c, 'find "$ORCHESTRATOR_HEARTBEAT_FILE" -mmin -3 | grep -q .']
            periodSeconds: 30
            timeoutSeconds: 5
            failureThreshold: 3
          # A starting point. Your repositories' builds and tests count too.
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
            limits:
              memory: 4Gi
          volumeMounts:
            - name: settings
              mountPath: /etc/orchestrator
              readOnly: true
            - name: home
              mountPath: /var/lib/orchestrator
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: settings
          configMap:
            name: orchestrator-settings
        - name: home
          emptyDir: {}
        - name: tmp
          emptyDir: {}
