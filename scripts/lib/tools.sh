# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it; it moves to the project's root.
#
# The order is: what is on PATH, if its version will do, then conda-forge where micromamba exists, then
# the tool's own installer. Everything but Debian packages and rustup's parts goes into one folder, $TOOLS.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TOOLS=${MINESWEEPER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper}
WASM=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
LEPTOSFMT_VERSION=0.1.33
SPLITTER_VERSION=0.2.4
OLDEST_BINARYEN=116
# shellcheck disable=SC2034 # The scripts use it.
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
PATH=$TOOLS/bin:$PATH
for folder in "$TOOLS"/{rust,trunk,binaryen,nodejs,wasm-bindgen,wasm-split-$SPLITTER_VERSION,leptosfmt,shellcheck,actionlint,ruff}/bin; do
  [ ! -d "$folder" ] || PATH=$folder:$PATH
done

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# use NAME: puts a tool that was just installed first on PATH.
use() {
  PATH=$TOOLS/$1/bin:$PATH
  hash -r
}

# from_conda NAME PACKAGE...: fails only where there is no micromamba.
from_conda() {
  has micromamba || return 1
  say "Installing ${*:2} from conda-forge into $TOOLS/$1 (under a minute, once)"
  rm -rf "${TOOLS:?}/$1"
  micromamba create --yes --quiet --override-channels -c conda-forge -p "$TOOLS/$1" "${@:2}" >&2 ||
    fail "micromamba could not install ${*:2}"
  use "$1"
}

# from_cargo NAME ARGUMENT...
from_cargo() {
  say "Building ${*:2} with cargo into $TOOLS/$1 (a few minutes, once)"
  # Optimising a tool takes minutes and saves seconds. Its default features only download things.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_INCREMENTAL=0 \
    cargo install --quiet --force --debug --no-default-features --root "$TOOLS/$1" "${@:2}" ||
    fail "cargo could not install $2"
  use "$1"
}

# from_debian PACKAGE...: the one step that needs root.
from_debian() {
  local root=()
  has apt-get || fail "install these with your system's package manager, then run this again: $*"
  [ "$(id -u)" = 0 ] || root=(sudo)
  say "Installing Debian packages, as root: $*"
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

rust_is_recent() { has cargo && [ "$(rustc --version | cut -d. -f2)" -ge 95 ]; }

need_rust() {
  if ! rust_is_recent || [ ! -d "$(rustc --print target-libdir --target $WASM)" ]; then
    from_conda rust rust=1.96.0 rust-std-$WASM=1.96.0 || {
      { rust_is_recent && has rustup; } || fail "install Rust 1.95 or later with rustup, or install micromamba"
      say "Adding the $WASM target with rustup"
      rustup target add $WASM
    }
  fi
  # conda-forge's Rust brings a C compiler under a long name, and build scripts look for a short one.
  if ! has cc; then
    for compiler in "$TOOLS"/rust/bin/*-cc; do
      [ -x "$compiler" ] || fail "install a C compiler, which Rust needs as its linker"
      mkdir -p "$TOOLS/bin"
      ln -sf "$compiler" "$TOOLS/bin/cc"
    done
  fi
}

# is_version NAME VERSION: says whether that version is the one on PATH, and names any other.
is_version() {
  has "$1" || return 1
  local found
  found=$(env -u NO_COLOR "$1" --version 2>&1) || true
  [ "$found" != "$1 $2" ] || return 0
  say "The build needs $1 $2, and $(command -v "$1") is: $found"
  return 1
}

wasm_opt_is_recent() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && [ "${BASH_REMATCH[1]}" -ge $OLDEST_BINARYEN ]
}

# have_wasm_opt: says whether Binaryen can run. It is optional, and would take longer to compile than all the rest.
have_wasm_opt() {
  wasm_opt_is_recent || from_conda binaryen binaryen=121 || {
    say "No wasm-opt $OLDEST_BINARYEN or later is on PATH, so the page will be larger. Install Binaryen to shrink it."
    return 1
  }
}

trunk_from_cargo() {
  # GCC 16 cannot compile the AVX-512 code of the libdeflate in Trunk's lock file.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    from_cargo trunk trunk --version $TRUNK_VERSION --locked
}

need_web_tools() {
  need_rust
  is_version trunk $TRUNK_VERSION || from_conda trunk trunk=$TRUNK_VERSION || trunk_from_cargo
  # The command and the library share a private format, so their versions must be equal.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  is_version wasm-bindgen "$version" ||
    from_cargo wasm-bindgen wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

# The splitter cannot give its version, so its folder is named by that.
have_splitter() { [ -x "$TOOLS/wasm-split-$SPLITTER_VERSION/bin/wasm-split-cli" ]; }

need_splitter() {
  have_splitter ||
    from_cargo wasm-split-$SPLITTER_VERSION wasm_split_cli_support --version $SPLITTER_VERSION --features build-binary
}

node_from_its_makers() {
  local system machine name base=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v22.12.0
  has curl || fail "install Node.js 20.19 or later, or micromamba"
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  name=node-v22.12.0-$system-$machine.tar.gz
  say "Installing Node.js from $base into $TOOLS/nodejs"
  mkdir -p "$TOOLS/nodejs"
  curl -fsSL "$base/$name" | tar -xz --strip-components=1 -C "$TOOLS/nodejs" ||
    fail "could not download Node.js: install version 20.19 or later, or micromamba"
  use nodejs
}

node_is_recent() {
  has npm && node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b >= 2019 ? 0 : 1)'
}

need_browser_tools() {
  node_is_recent || from_conda nodejs nodejs=22 || node_from_its_makers
  if [ ! tests/e2e/node_modules/.package-lock.json -nt tests/e2e/package-lock.json ]; then
    say "Installing the browser tests' packages into tests/e2e/node_modules"
    npm ci --prefix tests/e2e --no-audit --no-fund --loglevel=error
  fi
  PATH=$PWD/tests/e2e/node_modules/.bin:$PATH
  if [ -z "${CHROMIUM:-}" ]; then
    # Debian has a build without windows, which runs the tests in two thirds of the time.
    if ! has chromium-headless-shell && grep -qsx ID=debian /etc/os-release; then
      from_debian chromium-headless-shell fonts-dejavu-core
    fi
    CHROMIUM=$(command -v chromium-headless-shell || command -v chromium || command -v chromium-browser ||
      command -v google-chrome) || fail "install Chromium, or set CHROMIUM to its path"
  fi
  export CHROMIUM
  # Without a font for them, Japanese and Chinese would be measured as empty boxes.
  ! has fc-list || [ -n "$(fc-list :lang=zh-cn)" ] || from_debian fonts-wqy-microhei
}

need_rust_linters() {
  is_version leptosfmt $LEPTOSFMT_VERSION || from_cargo leptosfmt leptosfmt --version $LEPTOSFMT_VERSION --locked
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy
}

need_other_browsers() {
  { has chromium && has firefox-esr && has WebKitWebDriver && has orca && has Xvfb && has xdotool &&
    has dbus-daemon; } ||
    from_debian chromium firefox-esr webkit2gtk-driver orca xvfb xdotool dbus at-spi2-core \
      gsettings-desktop-schemas x11-xkb-utils procps
}

# need_python_peers: ms_toollib, in a Python environment of its own.
need_python_peers() {
  export PEER_PYTHON=$TOOLS/peers/bin/python
  ! "$PEER_PYTHON" -c 'import ms_toollib' 2>/dev/null || return 0
  if python3 -c 'import ensurepip' 2>/dev/null; then
    python3 -m venv --clear "$TOOLS/peers"
  else
    from_conda peers python=3.11 pip || { from_debian python3-venv && python3 -m venv --clear "$TOOLS/peers"; }
  fi
  say "Installing ms_toollib from PyPI into $TOOLS/peers"
  "$PEER_PYTHON" -m pip install --quiet --disable-pip-version-check ms_toollib==1.5.20
}

# have_linter NAME: says whether a linter that only conda-forge supplies here can run.
have_linter() {
  has "$1" || from_conda "$1" "$1" || {
    say "Skipping $1, which is missing. Install it or micromamba to have it run."
    return 1
  }
}
