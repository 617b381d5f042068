apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name | quote }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "slm.labels" . | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.service.port }}, targetPort: http}
