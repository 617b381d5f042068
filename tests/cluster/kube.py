import json
import subprocess


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def kubectl(*arguments, **options):
    return run("kubectl", *arguments, **options)


def create(manifest):
    kubectl("create", "-f", "-", input=json.dumps(manifest))


def pods(namespace="sandboxes"):
    listed = json.loads(kubectl("get", "pods", "-n", namespace, "-o", "json"))["items"]
    return {pod["metadata"]["name"]: pod for pod in listed}


def pod_of(session):
    """It has a `name` and a `node`."""
    return session._workspace._kernel._channel.connection
