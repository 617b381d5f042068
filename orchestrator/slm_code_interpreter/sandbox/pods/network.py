"""Checks that a pod has no network. Many clusters accept a NetworkPolicy, and then ignore it."""

import contextlib
import logging
import socket
from urllib.parse import urlsplit

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.pods.cluster import Cluster
from slm_code_interpreter.settings import is_loopback

log = logging.getLogger(__name__)

SECONDS = 60
TRIES = 5  # A second apart: some network plug-ins apply a policy only after the pod has started.

PROBE = """
import socket, sys, time
address, port, tries = sys.argv[1:]
if len(open('/proc/net/route').readlines()) == 1 and ':' not in address:
    print('no-route')
    sys.exit()
for _ in range(int(tries)):
    try:
        socket.create_connection((address, int(port)), timeout=1).close()
    except OSError:
        print('blocked')
        sys.exit()
    time.sleep(1)
print('open')
"""
REMEDY = (
    "Apply the chart's NetworkPolicy with a network plug-in that enforces it, or set runtime to a "
    "RuntimeClass with no network."
)


class NetworkCheck:
    """The pod tries to reach a port of ours, and nothing else, before any code has run in it."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._has_warned = False

    def require_cut_off(self, pod: str) -> None:
        family, address = self._own_address()
        with socket.create_server((address, 0), family=family) as listener:
            arguments = [address, str(listener.getsockname()[1]), str(TRIES)]
            command = ["python3", "-I", "-S", "-c", PROBE, *arguments]
            with contextlib.closing(self._cluster.execute(pod, command)) as stream:
                verdict = b"".join(iter(lambda: stream.receive(SECONDS), b"")).strip()
        if verdict == b"no-route":
            return
        if verdict == b"open":
            raise SandboxError(
                f"Pods in the namespace {self._cluster.namespace} are not cut off from the "
                f"network: one reached this server at {address}. {REMEDY}"
            )
        if verdict != b"blocked":
            cause = stream.diagnostics().strip().rpartition("\n")[2][:300] or "it gave no answer"
            raise SandboxError(f"A pod's network could not be checked ({cause}).")
        if is_loopback(address):
            raise SandboxError(
                "Pods cannot be shown to be cut off from the network, since this machine reaches "
                "the cluster over loopback: run the server inside the cluster, or set runtime to a "
                "RuntimeClass with no network."
            )
        if not (self._cluster.is_around_us or self._has_warned):
            self._has_warned = True
            log.warning(
                "Pods cannot reach this machine. Since it is outside the cluster, that does not "
                "prove that the cluster enforces its NetworkPolicy."
            )

    def _own_address(self) -> tuple[socket.AddressFamily, str]:
        """The one that faces the cluster. Connecting a UDP socket sends nothing."""
        try:
            found = socket.getaddrinfo(urlsplit(self._cluster.url).hostname, 443)
            with socket.socket(found[0][0], socket.SOCK_DGRAM) as link:
                link.connect(found[0][4])
                return link.family, link.getsockname()[0]
        except OSError as error:
            raise SandboxError(
                f"A pod's network cannot be checked, since {self._cluster.url} is reached only "
                f"through a proxy ({error.strerror}): run the server inside the cluster."
            ) from None
