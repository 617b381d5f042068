{{- define "slm.sandboxNamespace" -}}
{{ .Values.sandboxes.namespace | default (printf "%s-sandboxes" .Release.Name) }}
{{- end }}

{{- define "slm.fullName" -}}
{{ .Release.Namespace }}.{{ .Release.Name }}
{{- end }}

{{- define "slm.firstKeySecret" -}}
{{ .Values.firstKeySecret | default (printf "%s-first-key" .Release.Name) }}
{{- end }}

{{- define "slm.labels" -}}
app.kubernetes.io/name: slm-code-interpreter
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}
