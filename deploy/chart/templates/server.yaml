apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name | quote }}
spec:
  # The store is SQLite and folders, and a session's stream ends in one process.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {{- include "slm.labels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "slm.labels" . | nindent 8 }}
      annotations:
        checksum/config: {{ include (print .Template.BasePath "/config.yaml") . | sha256sum }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      enableServiceLinks: false # A Service's variables could pass for our settings.
      terminationGracePeriodSeconds: 120
      imagePullSecrets: {{ toJson .Values.server.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.server.nodeSelector }}
      tolerations: {{ toJson .Values.server.tolerations }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: {{ required "Set images.server." .Values.images.server | quote }}
          args: [serve, --host, 0.0.0.0, --port, "8085"]
          ports:
            - {name: http, containerPort: 8085}
          env:
            - {name: SLM_CODE_INTERPRETER_CONFIG, value: /config/config.yaml}
            - name: SLM_CODE_INTERPRETER_FIRST_KEY
              valueFrom:
                secretKeyRef: {name: {{ include "slm.firstKeySecret" . | quote }}, key: key}
            {{- with .Values.endpointKeySecret }}
            - name: SLM_CODE_INTERPRETER_ENDPOINT_KEY
              valueFrom:
                secretKeyRef: {name: {{ quote . }}, key: key}
            {{- end }}
            {{- range .Values.server.env }}
            - {{ toJson . }}
            {{- end }}
          # The Host header lets the probes pass whatever allowed_hosts is.
          {{- $status := `{path: /status, port: http, httpHeaders: [{name: Host, value: localhost}]}` }}
          startupProbe: {httpGet: {{ $status }}, periodSeconds: 2, failureThreshold: 90}
          readinessProbe: {httpGet: {{ $status }}, timeoutSeconds: 5}
          livenessProbe: {httpGet: {{ $status }}, timeoutSeconds: 10, failureThreshold: 12}
          resources: {{ toJson .Values.server.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: config, mountPath: /config}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: {{ .Values.storage.existingClaim | default .Release.Name | quote }}
        - name: config
          configMap: {name: {{ .Release.Name | quote }}}
        - {name: scratch, emptyDir: {}}
