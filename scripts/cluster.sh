#!/usr/bin/env bash
# scripts/cluster.sh COMMAND...
# Runs a command beside a real Kubernetes cluster of two nodes. Both live in namespaces of their
# own, with no route out, and end together. Only the tools and the nodes' images are kept.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$here")
source "$here/common.sh"

[ "$(id -u)" = 0 ] || die "The test cluster needs root, to make namespaces and cgroups."
export SLM_CLUSTER_DIR=${SLM_CLUSTER_DIR:-/var/lib/slm-code-interpreter-cluster}
source "$here/cluster/layout.sh"

install_tools() {
    need_program containerd containerd
    need_program runc runc
    need_program catatonit catatonit
    need_program ip iproute2
    need_program nft nftables
    [ -x /usr/lib/cni/ptp ] || install_package containernetworking-plugins
    [ -x "$state/tools/bin/kubectl" ] && return
    command -v micromamba >/dev/null || die "Please install micromamba, which fetches Kubernetes."
    say "Installing Kubernetes into $state/tools"
    micromamba create --yes --quiet --prefix "$state/tools" --channel conda-forge \
        kubernetes-server=1.34 kubernetes-client=1.34 etcd kubernetes-helm >&2
}

build_images() {
    local exports
    exports=$("$here/engine.sh")
    eval "$exports"
    "$root/.venv/bin/python" "$root/deploy/build_images.py" "$REGISTRY" test >&2
    # Each pod's namespaces are held by a process that only sleeps.
    docker image inspect "$PAUSE_IMAGE" >/dev/null 2>&1 ||
        tar --create --dereference --directory /usr/bin catatonit |
        docker import --change 'ENTRYPOINT ["/catatonit", "-P"]' - "$PAUSE_IMAGE" >&2
}

remove_cgroups() {
    for _ in $(seq 20); do
        find /sys/fs/cgroup -depth -type d -path "*/$CGROUP-*" -delete 2>/dev/null && return
        sleep 0.5
    done
}

mkdir -p "$state"
exec 9>"$state/lock"
flock --nonblock 9 || die "A test cluster is running already in $state."
install_tools
build_images
rm -rf "$run" && mkdir "$run"
remove_cgroups # Those of a cluster that was killed.
trap remove_cgroups EXIT
isolated "$here/cluster/control_plane.sh" "$@"
