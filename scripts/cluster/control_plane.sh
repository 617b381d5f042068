#!/usr/bin/env bash
# Inside the cluster's namespaces: starts the control plane and the nodes, then runs the command.
set -euo pipefail
here=$(dirname "$0")
source "$here/../common.sh"
source "$here/layout.sh"
pki=$run/pki

leave_the_host_alone() {
    # Our copies of Docker's mounts would keep it from removing containers.
    findmnt --list --noheadings --output TARGET --types overlay,nsfs | grep -vx / |
        xargs --no-run-if-empty umount --lazy || true
    ip link set lo up
    ip link add nodes type bridge
    ip address add "$CONTROL_PLANE/24" dev nodes
    ip link set nodes up
    ip route add "$SERVICES" dev nodes
    unset http_proxy https_proxy HTTP_PROXY HTTPS_PROXY
}

start_control_plane() {
    local common=(--kubernetes-version v1.34.0 --cert-dir "$pki")
    common+=(--apiserver-advertise-address "$CONTROL_PLANE")
    logged certs kubeadm init phase certs all "${common[@]}" --service-cidr "$SERVICES"
    logged kubeconfig kubeadm init phase kubeconfig super-admin "${common[@]}" --kubeconfig-dir "$run"
    logged etcd etcd --data-dir "$run/etcd" &
    # With the watch cache, watches on this etcd time out.
    logged apiserver kube-apiserver --etcd-servers http://127.0.0.1:2379 --watch-cache=false \
        --advertise-address "$CONTROL_PLANE" --service-cluster-ip-range "$SERVICES" \
        --authorization-mode RBAC --client-ca-file "$pki/ca.crt" \
        --tls-cert-file "$pki/apiserver.crt" --tls-private-key-file "$pki/apiserver.key" \
        --service-account-issuer https://kubernetes.default.svc \
        --service-account-key-file "$pki/sa.pub" --service-account-signing-key-file "$pki/sa.key" \
        --kubelet-preferred-address-types InternalIP \
        --kubelet-client-certificate "$pki/apiserver-kubelet-client.crt" \
        --kubelet-client-key "$pki/apiserver-kubelet-client.key" &
    await "the API server" kubectl get --raw /readyz
    kubectl create clusterrolebinding reach-kubelets --clusterrole system:kubelet-api-admin \
        --user kube-apiserver-kubelet-client
    local alone=(--kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0)
    logged controllers kube-controller-manager "${alone[@]}" --root-ca-file "$pki/ca.crt" \
        --service-account-private-key-file "$pki/sa.key" &
    logged scheduler kube-scheduler "${alone[@]}" &
}

start_node() {
    logged "node-$1" isolated "$here/node.sh" "$1" &
    await "node $1's network" ip link set "node-$1" master nodes up
    ip route add "10.201.$1.0/24" via "10.200.0.1$1"
}

# This cluster, like many, ignores NetworkPolicies. The RuntimeClass is what cuts a pod off.
make_namespace() {
    kubectl create -f - <<YAML
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: cut-off}
handler: cut-off
YAML
    kubectl create namespace sandboxes
    kubectl label namespace sandboxes pod-security.kubernetes.io/enforce=restricted
    kubectl config set-context --current --namespace sandboxes
    await "the default service account" kubectl get serviceaccount default
}

{
    say "Starting a private Kubernetes cluster in $run"
    leave_the_host_alone
    start_control_plane
    exec 8</proc/self/ns/net # Each node puts one end of its cable here.
    for node in "${NODES[@]}"; do start_node "$node"; done
    for node in "${NODES[@]}"; do
        await "node $node" kubectl wait --for condition=Ready "node/node-$node"
    done
    start_proxy control-plane
    make_namespace
} >&2

export SLM_TEST_SANDBOX_IMAGE=$SANDBOX_IMAGE SLM_TEST_SERVER_IMAGE=$SERVER_IMAGE
"$@"
