"""Builds the sandbox image on first use. Its tag is a hash of all that goes into it."""

import hashlib
import io
import json
import logging
import re
import tarfile
import threading
from collections import deque
from pathlib import Path
from typing import Any

import docker.auth
import docker.credentials
import docker.errors

from slm_code_interpreter import paths
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.settings import Settings

log = logging.getLogger(__name__)

ONE_BUILD_AT_A_TIME = threading.Lock()


def ensure_image(api: Any, settings: Settings) -> str:
    if settings.image:
        if not has_image(api, settings.image):
            pull(api, settings.image)
        return settings.image
    tag = image_tag(settings)
    with ONE_BUILD_AT_A_TIME:
        if not has_image(api, tag):
            log.warning("Building the sandbox image. This happens once, and takes a few minutes.")
            build(api, settings, tag, build_inputs(settings), "sandbox")
    return tag


def image_tag(settings: Settings) -> str:
    if settings.image:
        return settings.image
    digest = hashlib.sha256(json.dumps(build_arguments(settings)).encode())
    for content in build_inputs(settings).values():
        digest.update(hashlib.sha256(content).digest())
    return f"slm-code-interpreter:{digest.hexdigest()[:16]}"


def has_image(api: Any, tag: str) -> bool:
    try:
        api.inspect_image(tag)
    except docker.errors.NotFound:
        return False
    return True


def pull(api: Any, name: str) -> None:
    log.info("Pulling the image %s", name)
    skip_broken_logins(api)
    try:
        api.pull(name)
    except docker.errors.APIError as error:
        log.debug("The pull failed: %s", error)
    if not has_image(api, name):
        raise SandboxError(
            f"The image {name} is not on this engine and cannot be pulled: check the image setting."
        )


def build(api: Any, settings: Settings, tag: str, files: dict[str, bytes], what: str) -> None:
    if settings.ca_bundle:  # Not hashed: whom the build trusted does not change the result.
        files["ca-bundle.pem"] = read(settings.ca_bundle, "ca_bundle")
    skip_broken_logins(api)
    recent: deque[str] = deque(maxlen=30)
    fraction = 0.0
    for report in api.build(
        fileobj=as_tar(files),
        custom_context=True,
        tag=tag,
        buildargs=build_arguments(settings),
        network_mode=settings.build_network,
        forcerm=True,
        decode=True,
        timeout=3600,
    ):
        for line in filter(None, map(str.strip, report.get("stream", "").splitlines())):
            recent.append(line)
            if step := re.match(r"Step (\d+)/(\d+)", line):
                fraction = (int(step[1]) - 1) / int(step[2])
            if step or line.startswith("Collecting"):
                log.info("Image: %s", line[:100], extra={"fraction": fraction})
            else:
                log.debug("Image: %s", line[:100])
        if "error" in report:
            causes = [line for line in recent if "ERROR:" in line or "E: " in line]
            cause = (causes[-1] if causes else report["error"]).replace("\x1b[91m", "")
            raise SandboxError(
                f"The {what} image could not be built ({cause.strip()[:300]}): check the "
                "settings extra_packages, base_image, build_network and ca_bundle."
            )


def skip_broken_logins(api: Any) -> None:
    """The SDK asks every credential helper, though public images need none."""
    logins = docker.auth.load_config()
    try:
        logins.get_all_credentials()
    except (docker.credentials.StoreError, docker.errors.DockerException) as error:
        log.warning("Docker's credential helper failed, so its logins are not used: %s", error)
        auths = {"unused": {}} | logins.auths  # With none, the SDK would read its config again.
        api._auth_configs = docker.auth.AuthConfig({"auths": auths})  # noqa: SLF001


def build_inputs(settings: Settings) -> dict[str, bytes]:
    return {
        "Dockerfile": read(settings.dockerfile, "dockerfile"),
        "sandbox_image/requirements.txt": (paths.SANDBOX_SOURCES / "requirements.txt").read_bytes(),
    }


def build_arguments(settings: Settings) -> dict[str, str]:
    packages = "\n".join(sorted(settings.extra_packages))
    return {"BASE_IMAGE": settings.base_image, "EXTRA_PACKAGES": packages}


def read(path: Path, setting: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SandboxError(
            f"Cannot read {path} ({error.strerror}): check the {setting} setting."
        ) from None


def as_tar(files: dict[str, bytes]) -> io.BytesIO:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    archive.seek(0)
    return archive
