# shellcheck shell=bash
# Android: Rust's real target and the NDK's kind of compiler and linker, on Debian's glibc.
: "${work:?}" "${root:?}"
declare build

# prepare_android ABI GNU_TARGET FLAG...: sets `android` to CMake's options.
prepare_android() {
    need_llvm
    export BIONIC=$build/bionic
    mkdir -p "$BIONIC"
    "$LLVM/clang" --target="$2" "${@:3}" -fuse-ld=lld -Wall -Wextra -Werror -shared -fPIC \
        "$root/tests/platforms/android/bionic.c" -o "$BIONIC/liblog.so"
    echo 'INPUT(-lgcc_s)' >"$BIONIC/libunwind.a"
    export ANDROID_ABI=$1 GNU_TARGET=$2 GNU_FLAGS=${*:3}
    android=("-DCMAKE_TOOLCHAIN_FILE=$root/tests/platforms/android/toolchain.cmake")
}

# play_android DIGESTS RUNNER...
play_android() {
    play "$@"
    expect_failure "logcat 7 cocos-rs: out of memory" "${@:2}" "$build/no_memory"
    expect_only_ccrs_symbols "$LLVM/llvm-nm" "$build/cocos-rs/lib/libcocos_rs.a"
    if "$LLVM/llvm-nm" -DC --defined-only "$build/liblinking_game.so" | grep -E ' T ccrs(_[a-z_]+$|::)'; then
        fail "the game exports these, and so cannot drop them"
    fi
}

# With the CMake that Gradle takes for the engine's template.
check_android_arm64() {
    need_debian libstdc++-12-dev-arm64-cross qemu-user
    need_wheel cmake-3.10 cmake==3.10.3
    prepare_android arm64-v8a aarch64-linux-gnu
    PATH=$work/cmake-3.10/cmake/data/bin:$PATH build_game "$build" "${android[@]}"
    play_android '' qemu-aarch64 -L /usr/aarch64-linux-gnu
}

# Android passes floats in integer registers, as Debian's armel does.
check_android_armv7() {
    need_debian libstdc++-12-dev-armel-cross qemu-user
    prepare_android armeabi-v7a arm-linux-gnueabi -march=armv7-a -mfloat-abi=softfp -mfpu=vfpv3-d16
    local qemu=(qemu-arm -L /usr/arm-linux-gnueabi)
    build_game "$build" "${android[@]}"
    play_android android-armv7 "${qemu[@]}"

    step "An engine that is a shared library, with the game's own crate"
    make_crate "$build/crate" "$root/tests/platforms/android/panics.rs" "path = '$root'"
    only=linking build_game "$build-crate" "${android[@]}" -DBUILD_SHARED_LIBS=ON -DATTACH_OPTIONS="CRATE;$build/crate"
    quietly ninja -C "$build-crate" rust_action
    expect_checks "${qemu[@]}" "$build-crate/linking"
    expect_failure "logcat 7 cocos-rs: panicked at src/lib.rs" "${qemu[@]}" "$build-crate/rust_action"
}

check_android_x86_64() {
    prepare_android x86_64 x86_64-linux-gnu
    build_game "$build" "${android[@]}"
    play_android '' env
}
