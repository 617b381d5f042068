# Both are needed. `deploy/build_images.py` builds them.
images:
  server: ""
  sandbox: ""

# Any of docs/settings.md, such as `model`, `endpoint`, `runtime` or `pod_spec`. The chart itself
# sets the sandbox, its image and namespace, the address, the folders and the keys.
settings:
  max_sandboxes: 100
  warm_pool: 4

# A Secret of yours whose `key` is the endpoint's key.
endpointKeySecret: ""
# A Secret of yours whose `key` is the server's first key. Without one, the chart makes it.
firstKeySecret: ""

sandboxes:
  # By default, RELEASE-sandboxes. Keep nothing else in it: the server may run any pod there.
  namespace: ""
  createNamespace: true
  # The `hard` of a ResourceQuota, such as {pods: 120, requests.memory: 30Gi}.
  quota: {}

server:
  # Enough for the default model. With an endpoint, 1Gi and half a core will do.
  resources:
    requests: {cpu: "2", memory: 6Gi}
  env: []
  imagePullSecrets: []
  nodeSelector: {}
  tolerations: []

# Sessions and models. It outlives the release.
storage:
  size: 100Gi
  className: ""
  existingClaim: ""

service:
  type: ClusterIP
  port: 8085
