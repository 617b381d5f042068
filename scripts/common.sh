# Shared by `run` and the scripts beside this file. Everything here prints to stderr.

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$*"
    exit 3
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"
    elif [ -t 0 ]; then sudo "$@"
    else sudo -n "$@"
    fi
}

install_package() {
    command -v apt-get >/dev/null || die "Please install $1 with your package manager, then try again."
    if [ -t 0 ]; then
        read -r -p "Install the system package $1? [y/N] " reply
        [[ $reply == [yY]* ]] || die "Stopped: $1 is needed, and was not installed."
    fi
    say "Installing $1"
    # One broken third-party source fails the update, but seldom the install.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1" >&2 ||
        die "Could not install $1: install it as root, then try again."
}

need_program() { command -v "$1" >/dev/null || install_package "$2"; }
