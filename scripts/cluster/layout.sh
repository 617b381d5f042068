# The names, addresses and folders of the test cluster.

state=$SLM_CLUSTER_DIR
run=$state/run # Made anew for each cluster.

NODES=(1 2)
CONTROL_PLANE=10.200.0.1 # Node N is 10.200.0.1N, and its pods are in 10.201.N.0/24.
SERVICES=10.202.0.0/24
CGROUP=slm-cluster
REGISTRY=cluster.test # Never asked: the images are put on the nodes.
SANDBOX_IMAGE=$REGISTRY/slm-sandbox:test
SERVER_IMAGE=$REGISTRY/slm-server:test
PAUSE_IMAGE=$REGISTRY/pause:test

export PATH=$state/tools/bin:$PATH:/usr/sbin KUBECONFIG=$run/super-admin.conf

# All that the command starts ends when it does, or when its caller is killed.
isolated() {
    setpriv --pdeathsig KILL \
        unshare --net --mount --pid --uts --ipc --fork --kill-child --mount-proc catatonit -- "$@"
}

logged() { "${@:2}" >"$run/$1.log" 2>&1 </dev/null; }

await() {
    local deadline=$((SECONDS + 900))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || die "Gave up waiting for $1: see the logs in $run."
        sleep 0.5
    done
}

# It makes Services' addresses work in this network namespace.
start_proxy() {
    logged "proxy-$1" kube-proxy --kubeconfig "$KUBECONFIG" --proxy-mode nftables \
        --hostname-override "$1" --oom-score-adj 0 --conntrack-max-per-core 0 \
        --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0 &
}
