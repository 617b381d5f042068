#!/usr/bin/env bash
# Inside a node's own namespaces: containerd, kubelet and kube-proxy.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
source "$(dirname "$0")/layout.sh"
number=$1 name=node-$1
home=$run/$name images=$state/$name
cgroup=$CGROUP-$name
export CONTAINERD_ADDRESS=/run/containerd/containerd.sock CONTAINERD_NAMESPACE=k8s.io

join_network() {
    hostname "$name"
    ip link set lo up
    ip link add eth0 type veth peer name "$name" netns /proc/self/fd/8
    ip address add "10.200.0.1$number/24" dev eth0
    ip link set eth0 up
    ip route add "$SERVICES" dev eth0
    for other in "${NODES[@]}"; do
        [ "$other" = "$number" ] || ip route add "10.201.$other.0/24" via "10.200.0.1$other"
    done
}

# The node gets its own /run and /var, in which only the cluster's folder is the host's.
cover_folders() {
    mkdir -p "$home"/{run,var/lib,var/log,cni,cni-cut-off} "$home$state" "$images"
    mount --rbind "$state" "$home$state"
    for folder in run var/log var/lib; do mount --rbind "$home/$folder" "/$folder"; done
    mount --make-rshared /
}

# Kubelet insists on these values, and would otherwise set them for the whole machine.
shield_sysctls() {
    mount --bind /proc/sys/net /proc/sys/net
    mount --rbind /proc/sys /proc/sys
    mount -o remount,bind,ro /proc/sys
    for pair in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
        kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
        local file=$home/${pair//\//.}
        echo "${pair#*=}" >"$file"
        mount --bind "$file" "/proc/sys/${pair%=*}"
    done
}

make_cgroups() {
    for hierarchy in $(findmnt --list --noheadings --output TARGET --types cgroup,cgroup2); do
        mkdir -p "$hierarchy/$cgroup"
        for file in cpuset.cpus cpuset.mems; do
            [ ! -f "$hierarchy/$file" ] || cat "$hierarchy/$file" >"$hierarchy/$cgroup/$file"
        done
    done
}

start_containerd() {
    cat >"$home/cni/pods.conflist" <<JSON
{"cniVersion": "0.4.0", "name": "pods", "plugins": [{"type": "ptp", "ipam":
  {"type": "host-local", "subnet": "10.201.$number.0/24", "routes": [{"dst": "0.0.0.0/0"}]}}]}
JSON
    cat >"$home/cni-cut-off/pods.conflist" <<JSON
{"cniVersion": "0.4.0", "name": "cut-off", "plugins": [{"type": "bridge", "bridge": "cut-off",
  "ipam": {"type": "static", "addresses": [{"address": "10.203.0.1/32"}]}}]}
JSON
    cat >"$home/containerd.toml" <<TOML
version = 2
root = "$images"
disabled_plugins = ["io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "$PAUSE_IMAGE"
disable_apparmor = true
restrict_oom_score_adj = true
cni = {bin_dir = "/usr/lib/cni", conf_dir = "$home/cni"}
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes]
runc = {runtime_type = "io.containerd.runc.v2"}
cut-off = {runtime_type = "io.containerd.runc.v2", cni_conf_dir = "$home/cni-cut-off"}
TOML
    logged "containerd-$number" containerd --config "$home/containerd.toml" &
    await containerd ctr version
    ctr containers list --quiet | xargs --no-run-if-empty ctr containers delete # The last cluster's.
}

load_images() {
    for image in "$PAUSE_IMAGE" "$SANDBOX_IMAGE" "$SERVER_IMAGE"; do
        local id
        id=$(docker image inspect --format '{{.Id}}' "$image")
        ctr images list --quiet | grep -x "$id" || docker save "$image" | ctr images import -
    done
}

run_kubelet() {
    cat >"$home/kubelet.yaml" <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: {x509: {clientCAFile: $run/pki/ca.crt}}
cgroupDriver: cgroupfs
cgroupRoot: /$cgroup
containerRuntimeEndpoint: unix://$CONTAINERD_ADDRESS
evictionHard: {memory.available: 100Mi}
failSwapOn: false
imageGCHighThresholdPercent: 100
makeIPTablesUtilChains: false
oomScoreAdj: 0
resolvConf: ""
volumePluginDir: $home/plugins
YAML
    kubelet --config "$home/kubelet.yaml" --kubeconfig "$KUBECONFIG" --node-ip "10.200.0.1$number" \
        --root-dir "$home/kubelet" --cert-dir "$home/certificates"
}

join_network
# Docker's socket is about to be covered.
mkdir -p "$home" && touch "$home/docker.sock"
socket=$(docker context inspect --format '{{.Endpoints.docker.Host}}')
mount --bind "${socket#unix://}" "$home/docker.sock"
export DOCKER_HOST=unix://$home/docker.sock
cover_folders
shield_sysctls
make_cgroups
start_containerd
load_images
start_proxy "$name"
run_kubelet
