apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name | quote }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "slm.fullName" . | quote }}
  namespace: {{ include "slm.sandboxNamespace" . | quote }}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [create, get, delete]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [create, get]}
  # One Job owns the pods, so that they go when the server does.
  - {apiGroups: [batch], resources: [jobs], verbs: [create, patch, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ include "slm.fullName" . | quote }}
  namespace: {{ include "slm.sandboxNamespace" . | quote }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ include "slm.fullName" . | quote }}}
subjects:
  - kind: ServiceAccount
    name: {{ .Release.Name | quote }}
    namespace: {{ .Release.Namespace | quote }}
