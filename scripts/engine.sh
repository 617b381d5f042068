#!/usr/bin/env bash
# Makes sure that a Docker engine answers and has a base image, and prints the `export` lines that
# lead to them. Where none answers, it starts a private one that leaves the host's network alone.
set -euo pipefail
source "$(dirname "$0")/common.sh"
exec 3>&1 1>&2

state=${SLM_ENGINE_DIR:-/var/lib/slm-code-interpreter-engine}
socket=$state/docker.sock
local_base=slm-code-interpreter-base:bookworm

share() {
    export "$1=$2"
    printf 'export %s=%q\n' "$1" "$2" >&3
}

answers() { command -v docker >/dev/null && timeout 20 docker version >/dev/null 2>&1; }

start_private_engine() {
    PATH=$PATH:/usr/sbin need_program dockerd docker.io
    say "Starting a private Docker engine in $state"
    as_root mkdir -p "$state"
    as_root tee "$state/daemon.json" >/dev/null <<JSON
{
  "data-root": "$state/data", "exec-root": "/run/$(basename "$state")",
  "pidfile": "/run/$(basename "$state").pid", "hosts": ["unix://$socket"], "group": "$(id -gn)",
  "bridge": "none", "iptables": false, "ip6tables": false, "ip-forward": false, "ip-masq": false
}
JSON
    as_root sh -c 'PATH=$PATH:/usr/sbin setsid -f dockerd --config-file "$1/daemon.json" >"$1/log" 2>&1' \
        sh "$state" </dev/null 3>&-
    for _ in $(seq 120); do
        answers && return
        sleep 0.5
    done
    die "The private Docker engine did not start: see $state/log."
}

make_base_image() {
    need_program mmdebstrap mmdebstrap
    say "No registry answers, so the base image is made from Debian's packages (about a minute)"
    as_root mmdebstrap --quiet --variant=apt --format=tar \
        --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
        bookworm - | docker import - "$local_base"
}

has_image() { docker image inspect "$1" >/dev/null 2>&1; }

if ! answers; then
    share DOCKER_HOST "unix://$socket"
    answers || start_private_engine
fi

if [ "${DOCKER_HOST:-}" = "unix://$socket" ]; then
    # It has no bridge, so builds borrow the host's network, and trust what the host trusts.
    share SLM_CODE_INTERPRETER_BUILD_NETWORK host
    share SLM_CODE_INTERPRETER_CA_BUNDLE "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}"
fi

if has_image "$local_base"; then
    share SLM_CODE_INTERPRETER_BASE_IMAGE "$local_base"
elif ! has_image debian:bookworm-slim && ! timeout 120 docker pull debian:bookworm-slim; then
    make_base_image
    share SLM_CODE_INTERPRETER_BASE_IMAGE "$local_base"
fi
