{{- if not .Values.firstKeySecret }}
{{- $name := include "slm.firstKeySecret" . }}
{{- $earlier := lookup "v1" "Secret" .Release.Namespace $name }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name | quote }}
  annotations:
    helm.sh/resource-policy: keep # As the store is, which knows only this key.
data:
  key: {{ dig "data" "key" (printf "slm_%s" (randAlphaNum 43) | b64enc) $earlier }}
{{- end }}
