#!/usr/bin/env bash
# Runs a command beside a throwaway Docker engine, in a network namespace of their own.
# Qwen-Agent publishes its kernel's ports on every interface, so it gets none but these.
# Run it as root, with the sandbox image already built on the current engine.
set -euo pipefail
[ "${1:-}" = --inside ] || exec unshare --net "$0" --inside "$@"
shift

state=$(mktemp -d /var/tmp/slm-benchmark.XXXX)
ip link set lo up
dockerd --data-root "$state/data" --exec-root "$state/run" --pidfile "$state/pid" \
    --host "unix://$state/docker.sock" --iptables=false --ip6tables=false --ip-masq=false \
    >"$state/log" 2>&1 &
engine=$!
trap 'kill $engine; wait $engine; umount "$state/run/netns/default" 2>/dev/null || true; rm -rf "$state"' EXIT
for _ in $(seq 60); do
    docker -H "unix://$state/docker.sock" version >/dev/null 2>&1 && break
    sleep 0.5
done

image=$("$1" -c 'from slm_code_interpreter.sandbox.image import image_tag
from slm_code_interpreter.settings import load_settings
print(image_tag(load_settings()))')
docker save "$image" | docker -H "unix://$state/docker.sock" load --quiet
export DOCKER_HOST=unix://$state/docker.sock
docker tag "$image" code-interpreter:latest  # The name that Qwen-Agent looks for.
sync
"$@"
