"""Launchers that need no engine: bubblewrap, and on explicit request a bare process."""

import contextlib
import functools
import importlib.metadata
import os
import shutil
import site
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import platformdirs

from slm_code_interpreter import paths
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.launcher import MOUNT_POINT, Launcher, Sandbox, bootstrap
from slm_code_interpreter.sandbox.process import ProcessConnection
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.workdir import WorkDir, is_root

SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
SYSTEM_FILES = ("/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/etc/localtime")
NETWORK_FILES = ("/etc/resolv.conf", "/etc/hosts", "/etc/nsswitch.conf", "/etc/ssl/certs")
ROOT_CAPABILITIES = ("SETUID", "SETGID", "DAC_READ_SEARCH")
APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
INSTALL_ADVICE = (
    'install the analysis libraries, which are the `local` extra (`pip install ".[local]"`)'
)


class UnsafeLauncher(Launcher):
    description = "no isolation (unsafe)"
    self_limits: tuple[str, ...] = ()
    advice = INSTALL_ADVICE

    def __init__(self) -> None:
        if sys.platform == "win32":
            raise SandboxError("On Windows only Docker can run code: start Docker Desktop.")
        self.fonts = font_cache()

    def prepare(self) -> None:
        """There is no image to build."""

    def launch(self, work_dir: WorkDir) -> Sandbox:
        environment = kernel_environment() | {"SLM_FONT_CACHE": str(self.fonts)}
        return Sandbox(ProcessConnection(relay_command(), environment, work_dir.path), work_dir)


class BubblewrapLauncher(Launcher):
    description = "bubblewrap"
    self_limits: tuple[str, ...] = ("cpus", "max_processes")
    advice = INSTALL_ADVICE

    def __init__(self, settings: Settings) -> None:
        if problem := bubblewrap_problem():
            raise SandboxError(
                f"The local sandbox cannot start, because {problem}: use Docker, "
                f"or {bubblewrap_remedy()}."
            )
        self.settings = settings
        self.fonts = font_cache()

    def prepare(self) -> None:
        """There is no image to build."""

    def launch(self, work_dir: WorkDir) -> Sandbox:
        settings = self.settings
        command = [shutil.which("bwrap") or "bwrap", *isolation(settings.network)]
        for scratch in ("/tmp", "/dev/shm"):
            if has_size_option():
                command += ["--size", str(settings.memory_limit // 4)]
            command += ["--perms", "1777", "--tmpfs", scratch]
        visible = [*program_folders(), *SYSTEM_FILES, *(NETWORK_FILES if settings.network else ())]
        for path in visible:
            command += bind_read_only(path)
        for private in (settings.work_root, Path.home()):
            if any(private.is_relative_to(path) for path in visible) and private.exists():
                command += ["--tmpfs", str(private), "--remount-ro", str(private)]
        command += bind_read_only(str(self.fonts), at="/opt/matplotlib")
        command += ["--bind", str(work_dir.path), MOUNT_POINT, "--chdir", MOUNT_POINT]
        command += ["--remount-ro", "/dev", "--remount-ro", "/"]
        command += [*drop_root(*work_dir.user), *relay_command()]
        return Sandbox(ProcessConnection(command, kernel_environment(), Path("/")), work_dir)


def relay_command() -> list[str]:
    return [sys.executable, "-P", "-c", bootstrap()]


def isolation(network: bool) -> list[str]:
    options = ["--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"]
    options += ["--hostname", "sandbox", "--die-with-parent", "--new-session"]
    options += ["--proc", "/proc", "--dev", "/dev", "--cap-drop", "ALL"]
    options += [] if network else ["--unshare-net"]
    if is_root():  # Kept only until `drop_root`.
        return [*options, *(f for c in ROOT_CAPABILITIES for f in ("--cap-add", f"CAP_{c}"))]
    return [*options, "--unshare-user"]


def drop_root(user: int, group: int) -> list[str]:
    """Process limits do not apply to root, and are counted per user namespace."""
    if not is_root():
        return []
    become = ["setpriv", f"--reuid={user}", f"--regid={group}", "--clear-groups", "--inh-caps=-all"]
    return [*become, "unshare", "--user", "--map-current-user"]


def bind_read_only(path: str, at: str | None = None) -> list[str]:
    """Mount a path read-only, below folders that any user may pass through."""
    parents = [str(parent) for parent in reversed(Path(at or path).parents[:-1])]
    return [
        *(f for parent in parents for f in ("--dir", parent)),
        "--ro-bind-try",
        path,
        at or path,
    ]


def program_folders() -> list[str]:
    """The system's programs, this Python and Node.js. Nothing else of the host is visible."""
    folders = {*SYSTEM_FOLDERS, sys.prefix, sys.base_prefix, *user_packages()}
    step = Path(sys.executable)
    while step.is_symlink():  # Each hop of the link must resolve inside too.
        step = Path(os.path.normpath(step.parent / step.readlink()))
        folders.add(str(step))
    if node := shutil.which("node"):
        folders.add(os.path.realpath(node))
    return sorted(f for f in folders if not any(str(p) in folders for p in Path(f).parents))


def user_packages() -> list[str]:
    return [site.getusersitepackages()] if site.ENABLE_USER_SITE else []


def kernel_environment() -> dict[str, str]:
    node = [os.path.dirname(os.path.realpath(path)) for path in [shutil.which("node")] if path]
    return {
        "PATH": os.pathsep.join([*node, "/usr/local/bin", "/usr/bin", "/bin"]),
        "PYTHONPATH": os.pathsep.join(user_packages()),
        "LANG": "C.UTF-8",
    }


def bubblewrap_problem() -> str | None:
    program = shutil.which("bwrap")
    if not program:
        return "bubblewrap is not installed"
    mounts = [flag for folder in SYSTEM_FOLDERS for flag in bind_read_only(folder)]
    trial = subprocess.run(
        [program, *isolation(network=False), *mounts, *drop_root(1, 1), "true"],
        capture_output=True,
        text=True,
        env=kernel_environment(),
        cwd="/",
    )
    return f"bubblewrap may not isolate here ({trial.stderr.strip()})" if trial.returncode else None


def bubblewrap_remedy() -> str:
    if not shutil.which("bwrap"):
        return "install bubblewrap (`apt install bubblewrap`)"
    if APPARMOR_SWITCH.exists() and APPARMOR_SWITCH.read_text().strip() == "1":
        return (
            "enable AppArmor's profile for bubblewrap: install apparmor-profiles, copy "
            "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict to /etc/apparmor.d/, "
            "and run `sudo systemctl reload apparmor`"
        )
    return "allow unprivileged user namespaces"


@functools.cache
def has_size_option() -> bool:
    return "--size" in subprocess.run(["bwrap", "--help"], capture_output=True, text=True).stdout


def font_cache() -> Path:
    """Matplotlib's list of the system's fonts, made once rather than at every start."""
    try:
        version = importlib.metadata.version("matplotlib")
        importlib.metadata.version("pandas")
    except importlib.metadata.PackageNotFoundError as error:
        raise SandboxError(
            f"Without Docker the kernel needs {error.name}: {INSTALL_ADVICE}."
        ) from None
    fonts_changed = max(
        (int(path.stat().st_mtime) for path in Path("/usr/share/fonts").glob("*")), default=0
    )
    key = f"{version}-{zlib.crc32(sys.prefix.encode()):x}-{fonts_changed}"
    folder = platformdirs.user_cache_path(paths.APP) / f"fonts-{key}"
    if not any(folder.glob("fontlist*.json")):
        with tempfile.TemporaryDirectory() as empty_home, contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(
                [sys.executable, "-P", "-c", "import matplotlib.font_manager"],
                env=kernel_environment() | {"HOME": empty_home, "MPLCONFIGDIR": str(folder)},
                capture_output=True,
            )
    return folder
