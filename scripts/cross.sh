# Sourced in place of setup.sh by the scripts that build for other machines.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

WINDOWS=x86_64-pc-windows-gnu
MINGW=x86_64-w64-mingw32

# Unpacks the package $2 from conda-forge into $1/files. Further arguments go to micromamba.
need_conda_package() {
    [ ! -d "$1" ] || return 0
    command -v micromamba > /dev/null || { echo "This needs micromamba, to fetch $2 from conda-forge." >&2; exit 1; }
    echo "Fetching $2 from conda-forge into $1" >&2
    rm -rf "$1.part"
    # The cache goes there too, since that is where a package's licence stays.
    CONDA_PKGS_DIRS=$1.part/cache micromamba create -y -q -p "$1.part/files" -c conda-forge --no-deps "${@:2}" >&2
    mv "$1.part" "$1"
}

# Rust's standard library for the target $1. Where rustup cannot fetch it, cargo builds it from its source.
need_target() {
    [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] || timeout 120 rustup target add "$1" >&2 || {
        need_conda_package "$TARGET/rust-src" "rust-src=$(rustc --version | cut -d ' ' -f 2)"
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind CARGO_BUILD_BUILD_DIR=$TARGET/with-own-std
        export __CARGO_TESTS_ONLY_SRC_ROOT=$TARGET/rust-src/files/lib/rustlib/src/rust/library
    }
}

# Has cargo link the OpenCV that scripts/build-opencv makes for the system $1. $2 is how to link zlib.
use_own_opencv() {
    local prefix
    prefix=$(scripts/build-opencv "$1")
    export OPENCV_INCLUDE_PATHS=$prefix/include OPENCV_LINK_PATHS=$prefix/lib
    export OPENCV_LINK_LIBS=static=opencv_imgproc,static=opencv_core,$2
}

# After this, cargo builds programs for Windows that need none of MinGW's DLLs.
set_up_mingw() {
    set_up g++-mingw-w64-x86-64-posix "$@"
    need_target $WINDOWS
    use_own_opencv windows static:-bundle=z
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$MINGW-gcc-posix CXX_x86_64_pc_windows_gnu=$MINGW-g++-posix
    export CXXSTDLIB_x86_64_pc_windows_gnu=static:-bundle=stdc++
}

# Copies to the folder $1 the parts of Microsoft's C++ runtime that Google's LiteRT needs. A new Windows lacks them.
need_vc_runtime() {
    need_conda_package "$TARGET/vc-runtime" vc14_runtime=14.44.35208 --platform win-64
    cp "$TARGET"/vc-runtime/files/{msvcp140,vcruntime140,vcruntime140_1,vcruntime140_threads}.dll "$1"
}

# Puts the licences of OpenCV, and of the crates that are built in for the target $1, in the folder $2.
credit_built_in() {
    cat "$TARGET"/opencv/source/{LICENSE,COPYRIGHT,debian/copyright} > "$2/OpenCV.txt"
    scripts/crate-licences "$1" > "$2/rust-crates.txt"
    # Debian's copyright files refer to these.
    cp -rL /usr/share/common-licenses "$2"
}

finish_archive() {
    (($(stat -c %s "$1") <= 40000000)) || { echo "$1 is over 40 MB." >&2; exit 1; }
    echo "$1"
}
