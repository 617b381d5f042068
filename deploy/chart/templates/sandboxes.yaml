{{- $namespace := include "slm.sandboxNamespace" . }}
{{- if eq $namespace .Release.Namespace }}
{{- fail "sandboxes.namespace must differ from the server's: its NetworkPolicy denies all traffic." }}
{{- end }}
{{- if .Values.sandboxes.createNamespace }}
apiVersion: v1
kind: Namespace
metadata:
  name: {{ $namespace | quote }}
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
{{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "slm.fullName" $ | quote }}
  namespace: {{ $namespace | quote }}
spec:
  podSelector: {}
  policyTypes: [Ingress{{ if not .Values.settings.network }}, Egress{{ end }}]
{{- with .Values.sandboxes.quota }}
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: {{ include "slm.fullName" $ | quote }}
  namespace: {{ $namespace | quote }}
spec:
  hard: {{ toJson . }}
{{- end }}
