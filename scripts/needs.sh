# shellcheck shell=sh
# Sourced by the other scripts. `need NAME...` installs whichever of the named things is lacking,
# after saying so. A name is sdl2, xvfb, mingw, or that of a program. Rust and Node.js are only checked.

have() {
    command -v "$1" >/dev/null 2>&1
}

present() {
    case $1 in
    sdl2) have sdl2-config || pkg-config --exists sdl2 2>/dev/null ;;
    xvfb) have Xvfb ;;
    chromium) [ -n "${MOTHLOOM_CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ;;
    firefox) [ -n "${MOTHLOOM_FIREFOX:-}" ] || have firefox-esr || have firefox ;;
    mingw) have x86_64-w64-mingw32-gcc && have x86_64-w64-mingw32-g++ ;;
    *) have "$1" ;;
    esac
}

package_manager() {
    for manager in apt-get dnf pacman brew; do
        if have "$manager"; then
            echo "$manager"
            return
        fi
    done
    echo unknown
}

# package_for MANAGER NAME
package_for() {
    case $1:$2 in
    apt-get:sdl2) echo libsdl2-dev ;;
    apt-get:mingw) echo g++-mingw-w64-x86-64-win32 ;;
    apt-get:setxkbmap) echo x11-xkb-utils ;;
    apt-get:parec | dnf:parec) echo pulseaudio-utils ;;
    apt-get:wine) echo wine wine64 ;;
    apt-get:firefox) echo firefox-esr ;;
    apt-get:script) echo bsdutils ;;
    apt-get:python3) echo python3-venv ;;
    dnf:montage) echo ImageMagick ;;
    dnf:mingw) echo mingw64-gcc-c++ ;;
    dnf:sdl2) echo SDL2-devel ;;
    dnf:xvfb) echo xorg-x11-server-Xvfb ;;
    dnf:shellcheck) echo ShellCheck ;;
    pacman:mingw) echo mingw-w64-gcc ;;
    pacman:parec) echo libpulse ;;
    pacman:python3) echo python ;;
    pacman:setxkbmap) echo xorg-setxkbmap ;;
    pacman:xvfb) echo xorg-server-xvfb ;;
    *:montage) echo imagemagick ;;
    unknown:sdl2) echo "SDL2 (with its development files; libsdl2-dev on Debian)" ;;
    *) echo "$2" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        exit 1
    fi
}

# install_with MANAGER PACKAGE...
install_with() {
    manager=$1
    shift
    if [ "$manager" = unknown ]; then
        echo "This system's package manager is not one that this script knows." >&2
        echo "Please install: $*" >&2
        exit 1
    fi
    echo "Installing with $manager: $*" >&2
    case $manager in
    apt-get)
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac >&2
}

# Exits unless Node.js and npm are usable. They are not installed: a distribution's are often too old.
check_node_version() {
    min_node_major=26
    node_version=$(node --version 2>/dev/null) || node_version=
    node_major=${node_version%%.*}
    if [ -z "$node_version" ] || [ "${node_major#v}" -lt "$min_node_major" ]; then
        echo "Node.js $min_node_major or later is required, but the PATH has ${node_version:-none}." >&2
    elif ! have npm; then
        echo "npm is required, but the PATH has Node.js $node_version without it." >&2
    else
        return 0
    fi
    echo "Install it from https://nodejs.org and run this again." >&2
    exit 1
}

need() {
    if ! have cargo; then
        echo "Rust is needed: install it from https://rustup.rs and run this again." >&2
        exit 1
    fi
    manager=$(package_manager)
    wanted=$*
    set --
    for name in $wanted; do
        # shellcheck disable=SC2046 # One name may take two packages.
        case $name in
        node | npm) check_node_version ;;
        *) present "$name" || set -- "$@" $(package_for "$manager" "$name") ;;
        esac
    done
    [ $# -eq 0 ] || install_with "$manager" "$@"
    if [ "$manager" = brew ]; then
        # Homebrew's libraries are not on the linker's path on Apple silicon.
        LIBRARY_PATH="$(brew --prefix)/lib${LIBRARY_PATH:+:$LIBRARY_PATH}"
        export LIBRARY_PATH
    fi
}

# Prints Cargo's target directory as an absolute path. The environment or a config file may move it.
get_target_directory() {
    cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# install_npm_packages FOLDER: installs what its lock file names, and keeps a copy of that to compare with.
install_npm_packages() {
    (cd "$1" && npm ci --silent --ignore-scripts --no-audit && cp package-lock.json node_modules/.installed) >&2
}

# Chromium, Node, and the packages that web/package.json names.
need_web_tools() {
    need chromium node
    if ! cmp -s web/package-lock.json web/node_modules/.installed; then
        echo "Installing the packages of web/package.json, in web/node_modules" >&2
        install_npm_packages web
    fi
}

# Sets $mdbook to that program and $mermaid to that package's folder. Both are kept in target/book.
# shellcheck disable=SC2034 # The caller reads both.
need_book_tools() {
    need node
    version=0.5.4
    folder=$PWD/target/book/mdbook-$version
    mdbook=$folder/bin/mdbook
    if [ ! -x "$mdbook" ]; then
        echo "Compiling mdBook, in $folder. This takes a minute or two, once." >&2
        # An optimised build takes minutes longer, and saves seconds.
        CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root "$folder" \
            --version "$version" --no-default-features --features search mdbook >&2
    fi
    folder=$PWD/target/book/mermaid
    mermaid=$folder/node_modules/@mermaid-js/tiny
    if ! cmp -s web/book/mermaid/package-lock.json "$folder/node_modules/.installed"; then
        echo "Installing Mermaid from npm, in $folder" >&2
        mkdir -p "$folder"
        cp web/book/mermaid/package.json web/book/mermaid/package-lock.json "$folder"
        install_npm_packages "$folder"
    fi
}

# Says which Python that is, if it will do. Debian's comes without ensurepip, which venv needs.
python_version() {
    "$1" -Ic 'import ensurepip, sys; assert sys.version_info >= (3, 11); print(sys.version, sys.prefix)' 2>/dev/null
}

# need_python ROOT [REQUIREMENTS]: sets $python to a Python under target/ that has the packages of
# sweep/requirements.txt, and those of REQUIREMENTS. It needs no Rust, as a worker builds nothing.
need_python() {
    base=${MOTHLOOM_PYTHON:-python3}
    if ! version=$(python_version "$base"); then
        if [ -z "${MOTHLOOM_PYTHON:-}" ]; then
            manager=$(package_manager)
            install_with "$manager" "$(package_for "$manager" python3)"
        fi
        if ! version=$(python_version "$base"); then
            echo "Python 3.11 or later is needed, with its venv module, and $base is not that." >&2
            echo "Install one, and name it: MOTHLOOM_PYTHON=python3.12" >&2
            exit 1
        fi
    fi
    stamp=$({ echo "$version" && cat "$1"/sweep/requirements*.txt; } | cksum | cut -d ' ' -f 1)
    venv=${CARGO_TARGET_DIR:-$1/target}/python/venv-$stamp
    python=$venv/bin/python
    if [ ! -d "$venv" ]; then
        echo "Installing the packages of sweep/requirements.txt, in $venv" >&2
        # Made aside and then renamed, as a scheduler and a worker may be started together.
        (
            aside=$venv.$$
            trap 'rm -rf "$aside"' EXIT
            trap 'exit 130' INT TERM
            "$base" -Im venv "$aside"
            pip_install "$aside/bin/python" "$1/sweep/requirements.txt"
            [ -d "$venv" ] || mv "$aside" "$venv"
        ) >&2
    fi
    if [ $# -gt 1 ] && ! cmp -s "$2" "$venv/installed"; then
        echo "Installing the packages of $2, in $venv" >&2
        pip_install "$python" "$2" >&2
        cp "$2" "$venv/installed"
    fi
}

# pip_install PYTHON REQUIREMENTS. Little of SciPy is ever imported, so compiling it all is wasted time.
pip_install() {
    "$1" -Im pip install --quiet --disable-pip-version-check --no-compile --requirement "$2"
}
