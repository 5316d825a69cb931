# Sourced by the other scripts: goes to the project's root, and installs what is missing.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

BUILD_PACKAGES=(build-essential pkg-config clang libclang-dev libopencv-dev libasound2-dev libudev-dev libx11-6 libxcursor1 python3 python3-pip)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    if ! command -v apt-get > /dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, docs/installing.md says what to install." >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2> /dev/null | sort -u)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt-get, as root: ${missing[*]}" >&2
    as_root apt-get update -qq >&2 < /dev/null
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 < /dev/null
}

has_rust() {
    local found
    found=$(cargo --version 2> /dev/null | cut -d ' ' -f 2) || return 1
    [ "$(printf '%s\n' "$1" "$found" | sort -V | head -n 1)" = "$1" ]
}

need_rust() {
    local wanted
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has_rust "$wanted" && return
    find_or_install_rust "$wanted"
    # A script cannot change the shell that started it.
    echo "To use this Rust in your own shell, as for cargo install, first run:" >&2
    echo "    export PATH=\"${CARGO_HOME:-$HOME/.cargo}/bin:\$PATH\"${RUSTUP_TOOLCHAIN:+ RUSTUP_TOOLCHAIN=$RUSTUP_TOOLCHAIN}" >&2
}

find_or_install_rust() {
    local wanted=$1
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_rust "$wanted" && return
    if ! command -v rustup > /dev/null; then
        need_packages curl ca-certificates
        echo "Installing rustup from rustup.rs, for this user only" >&2
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2
    fi
    export RUSTUP_TOOLCHAIN=$wanted
    has_rust "$wanted" && return
    echo "Installing Rust $wanted with rustup" >&2
    rustup toolchain install "$wanted" >&2
}

# All that a build needs, and any further packages.
set_up() {
    need_packages "${BUILD_PACKAGES[@]}" "$@"
    need_rust
    TARGET=$(realpath -m "${CARGO_TARGET_DIR:-target}" 2> /dev/null || echo "$PWD/target")
}

# Runs the tests, with arguments for `cargo test`. They share the dependencies of the release build. Only the game is
# built again, quickly and with its checks on, and that binary goes to a folder of its own.
cargo_test() {
    local setting checked=()
    for setting in opt-level=1 codegen-units=16 debug-assertions=true overflow-checks=true; do
        checked+=(--config "profile.release.package.wavebreaker.$setting")
    done
    CARGO_BUILD_BUILD_DIR=${CARGO_BUILD_BUILD_DIR:-$TARGET} cargo test --locked --release --target-dir "$TARGET/checked" "${checked[@]}" "$@"
}
