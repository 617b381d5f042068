{{- $image := required "Set images.sandbox." .Values.images.sandbox }}
{{- $ours := dict "sandbox" "kubernetes" "image" $image "namespace" (include "slm.sandboxNamespace" .) }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name | quote }}
data:
  config.yaml: {{ merge $ours .Values.settings | toYaml | quote }}
