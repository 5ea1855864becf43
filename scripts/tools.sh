# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. Each need_* function returns with its tool on PATH,
# or stops and says how to get it.

CACHE=${WARTABLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wartable}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
CARGO_ABOUT_VERSION=0.9.3
# Version 108, which Debian 12 has, builds a module that dies at load.
BINARYEN_VERSION=121

mkdir -p "$CACHE"

fail() {
  echo "dev: $*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# from_conda NAME PACKAGE...: installs packages from conda-forge once, and puts them on PATH.
from_conda() {
  local prefix=$CACHE/$1
  if [ ! -e "$prefix/.installed" ]; then
    have micromamba || return 1
    echo "Installing ${*:2}"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}" || return 1
    touch "$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo CRATE VERSION [OPTION...]: builds a crate's programs once, and puts them on PATH.
from_cargo() {
  local root=$CACHE/$1-$2
  if [ ! -d "$root/bin" ]; then
    echo "Building $1 $2, which takes a few minutes, once"
    # These tools run for a few seconds, so a quick build is worth more than a quick program.
    local -x CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    # A registry mirror may lack the exact versions in the crate's lock file.
    cargo install "$1" --version "$2" --root "$root" "${@:3}" --locked ||
      cargo install "$1" --version "$2" --root "$root" "${@:3}" ||
      fail "could not build $1. It needs a C compiler: install build-essential, or Xcode's tools."
  fi
  PATH=$root/bin:$PATH
}

from_apt() {
  have apt-get || return 1
  local as_root=(env)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo env)
  fi
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# The version is pinned because each new clippy brings new warnings, which CI denies.
need_rust() {
  # conda-forge comes first because it has trunk and wasm-opt ready built, and works behind a mirror.
  if from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" \
    "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"; then
    export TRUNK_OFFLINE=true
  elif have rustup && rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --target wasm32-unknown-unknown --component clippy,rustfmt; then
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
  elif ! [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; then
    fail "Rust $RUST_VERSION with the wasm32 target is missing. Install rustup (https://rustup.rs) or micromamba."
  fi
}

need_cargo_tool() {
  have "$1" || from_cargo "$1" "$2"
}

# The program must have the version of the library in Cargo.lock. Its one default feature, TLS, is not needed.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen-test-runner --version 2>/dev/null)" = "wasm-bindgen-test-runner $version" ] ||
    from_cargo wasm-bindgen-cli "$version" --no-default-features
}

# Unless it came from conda-forge, it is downloaded from its makers.
need_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) != "wasm-opt version $BINARYEN_VERSION"* ]] || return 0
  local name=binaryen-version_$BINARYEN_VERSION system=linux
  if [ "$(uname -s)" = Darwin ]; then system=macos; fi
  [ -x "$CACHE/$name/bin/wasm-opt" ] ||
    curl --fail --silent --show-error --location \
      "https://github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/$name-$(uname -m)-$system.tar.gz" |
    tar -xz -C "$CACHE" || fail "wasm-opt $BINARYEN_VERSION is missing. Put it on PATH, or install micromamba."
  PATH=$CACHE/$name/bin:$PATH
}

need_build_tools() {
  need_rust
  need_cargo_tool trunk "$TRUNK_VERSION"
  need_wasm_bindgen
  cargo fetch --locked --quiet
}

# conda-forge does not have it. Versions differ in their settings, so one on PATH must match.
need_cargo_about() {
  [ "$(cargo-about --version 2>/dev/null)" = "cargo-about $CARGO_ABOUT_VERSION" ] ||
    from_cargo cargo-about "$CARGO_ABOUT_VERSION" --features cli
}

# The package's linter and Vite need 20.19 or later.
need_node() {
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' 2>/dev/null ||
    from_conda node "nodejs=20" || fail "Node.js 20.19 or later is missing. Install it from https://nodejs.org, or install micromamba."
}

need_chromium() {
  have chromedriver || from_apt chromium chromium-driver ||
    fail "chromedriver is missing. Debian: apt install chromium chromium-driver. macOS: install Chrome, and put" \
      "the chromedriver of the same version on PATH, from https://googlechromelabs.github.io/chrome-for-testing/."
}

need_firefox() {
  have firefox || have firefox-esr || [ -d /Applications/Firefox.app ] || from_apt firefox-esr ||
    fail "Firefox is missing. Debian: apt install firefox-esr. macOS: brew install firefox."
  have geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver 0.36.0
}

need_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    fail "WebKitWebDriver is missing; it exists on Linux only. Debian: apt install webkit2gtk-driver xvfb xauth."
}

# A linter of scripts may be skipped on a contributor's machine, but never in CI.
want_linter() {
  if have "$1" || from_conda "$1" "$1"; then return; fi
  local advice="$1 is missing. Install it with your package manager, or install micromamba."
  [ -z "${CI-}" ] || fail "$advice"
  echo "dev: skipping a check: $advice" >&2
  return 1
}
