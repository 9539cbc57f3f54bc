apiVersion: apps/v1
kind: Deployment
metadata:
  name: orchestrator-server
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: orchestrator
      app.kubernetes.io/component: server
  template:
    metadata:
      labels:
        app.kubernetes.io/name: orchestrator
        app.kubernetes.io/component: server
    spec:
      automountServiceAccountToken: false
      # They would add variables that start with ORCHESTRATOR_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
      terminationGracePeriodSeconds: 30
      containers:
        - name: server
          image: example.com/orchestrator:0.2.0
          args: [serve, --host, 0.0.0.0, --port, "8000"]
          ports:
            - name: http
              containerPort: 8000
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
            - name: ORCHESTRATOR_API_TOKEN
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_API_TOKEN
            - name: ORCHESTRATOR_GITHUB_WEBHOOK_SECRET
              valueFrom:
                secretKeyRef:
                  name: orchestrator
                  key: ORCHESTRATOR_GITHUB_WEBHOOK_SECRET
                  optional: true
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            failureThreshold: 36
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 30
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
            limits:
              memory: 1Gi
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
---
apiVersion: v1
kind: Service
metadata:
  name: orchestrator-server
spec:
  selector:
    app.kubernetes.io/name: orchestrator
    app.kubernetes.io/component: server
  ports:
    - name: http
      port: 8000
      targetPort: http
