# shellcheck shell=bash
# Installs what a route needs, or names it. Only Debian's packages go outside $work.
: "${work:?}"

export LLVM=/usr/lib/llvm-19/bin ZIG=$work/zig/ziglang/lib

need_debian() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]] || return 0
    command -v apt-get >/dev/null || fail "this needs Debian's packages $*"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" install --no-install-recommends "$@"
}

need_llvm() { need_debian clang-19 lld-19 llvm-19; }

# need_conda NAME PACKAGE...: in $work/NAME.
need_conda() {
    [[ ! -f $work/$1/installed ]] || return 0
    command -v micromamba >/dev/null || fail "this needs micromamba, to install ${*:2} from conda-forge"
    rm -rf "${work:?}/$1"
    quietly micromamba create -qy -p "$work/$1" -c conda-forge "${@:2}"
    touch "$work/$1/installed"
}

# need_wheel NAME REQUIREMENT: in $work/NAME. These hold no Python code that is used, so any Python will do.
need_wheel() {
    [[ -d $work/$1 ]] || quietly python3 -m pip install --target "$work/$1" --python-version 3.6 --only-binary :all: "$2"
}

# Zig's package holds libc++, and Apple's C headers and list of system functions.
need_zig() { need_wheel zig ziglang==0.13.0; }

# need_rust TARGET...: puts the oldest supported Rust on the PATH. It builds std itself where conda-forge has none.
need_rust() {
    local packages=(rust rust-std-x86_64-unknown-linux-gnu "${@/#/rust-std-}")
    case $1 in
    x86_64-unknown-linux-gnu) unset 'packages[2]' ;;
    *-win7-*) packages[2]=rust-src ;;
    wasm32-*) packages+=(rust-src) ;;
    i686-pc-windows-msvc)
        packages[2]=rust-src
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
        ;;
    esac
    # In a folder with the name of its own target, rustc looks for std elsewhere.
    need_conda "rust/for-${*: -1}" --no-deps "${packages[@]/%/=1.85.0}"
    PATH=$work/rust/for-${*: -1}/bin:$PATH
}

# What zig's build defines in place of libc++'s generated configuration.
export LIBCXX_FLAGS="-D_LIBCPP_ABI_VERSION=1 -D_LIBCPP_ABI_NAMESPACE=__1 -D_LIBCPP_PSTL_CPU_BACKEND_SERIAL \
-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE -D_LIBCPP_HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS"
