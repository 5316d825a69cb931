# Sourced in place of setup.sh by the scripts that build for other machines.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

WINDOWS=x86_64-pc-windows-gnu
MINGW=x86_64-w64-mingw32
ARM=aarch64-unknown-linux-gnu
ARM_TOOLS=aarch64-linux-gnu

# Runs apt-get in the new folder $1, on this system's sources taken as the kind $2, such as `deb-src`. Further arguments go
# to apt-get. The lists of packages go to that folder too, so the system's apt is left as it is.
apt_get_into() (
    rm -rf "$1" && mkdir -p "$1/lists/partial" && cd "$1"
    apt-get indextargets --format "$2 \$(REPO_URI) \$(RELEASE) \$(COMPONENT)" "Origin: $(dpkg-vendor --query Vendor)" | sort -u > sources.list
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists"
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User=root -o APT::Architectures::=arm64)
    "${apt[@]}" update
    "${apt[@]}" "${@:3}"
)

# Installs the compiler for ARM, and unpacks the ARM libraries that the game links into $ARM_ROOT.
need_arm_root() {
    need_packages "g++-$ARM_TOOLS" dpkg-dev
    ARM_ROOT=$TARGET/arm-root
    [ ! -d "$ARM_ROOT" ] || return 0
    echo "Fetching ALSA, udev and zlib for ARM with apt-get into $ARM_ROOT" >&2
    apt_get_into "$ARM_ROOT.part" 'deb [arch=arm64]' download {libasound2,libasound2-dev,libudev1,libudev-dev,libcap2,libcap-dev,zlib1g-dev}:arm64 >&2
    for package in "$ARM_ROOT.part"/*.deb; do dpkg-deb -x "$package" "$ARM_ROOT.part/files"; done
    # This link leads out of the root. Without it, zlib is built in.
    rm "$ARM_ROOT.part/files/usr/lib/$ARM_TOOLS/libz.so"
    mv "$ARM_ROOT.part/files" "$ARM_ROOT" && rm -r "$ARM_ROOT.part"
}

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

# After this, cargo can build programs for 64-bit ARM Linux.
set_up_arm() {
    need_arm_root
    need_target $ARM
    use_own_opencv aarch64 static:-bundle=z
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=$ARM_TOOLS-gcc
    export PKG_CONFIG_SYSROOT_DIR_aarch64_unknown_linux_gnu=$ARM_ROOT
    export PKG_CONFIG_LIBDIR_aarch64_unknown_linux_gnu=$ARM_ROOT/usr/lib/$ARM_TOOLS/pkgconfig
}

# Copies to the folder $1 the parts of Microsoft's C++ runtime that Google's LiteRT needs. They are for tests alone, since
# their licence forbids passing them on.
need_vc_runtime() {
    need_conda_package "$TARGET/vc-runtime" vc14_runtime=14.44.35208 --platform win-64
    cp "$TARGET"/vc-runtime/files/{msvcp140,vcruntime140,vcruntime140_1,vcruntime140_threads}.dll "$1"
}

# Puts the licences of OpenCV, of Rust's own library, and of the crates that are built in for the target $1, in the folder $2.
credit_built_in() {
    cat "$TARGET"/opencv/source/{LICENSE,COPYRIGHT,debian/copyright} > "$2/OpenCV.txt"
    scripts/crate-licences "$1" > "$2/rust-crates.txt"
    cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$2/Rust-library.html"
    # Debian's copyright files refer to these.
    cp -rL /usr/share/common-licenses "$2"
}

game_version() {
    cargo pkgid | sed 's/.*[#@]//'
}

finish_archive() {
    (($(stat -c %s "$1") <= 40000000)) || { echo "$1 is over 40 MB." >&2; exit 1; }
    echo "$1"
}
