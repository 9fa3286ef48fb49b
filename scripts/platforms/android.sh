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
    export ANDROID_ABI=$1 GNU_TARGET=$2 GNU_FLAGS=${*:3}
    android=("-DCMAKE_TOOLCHAIN_FILE=$root/tests/platforms/android/toolchain.cmake")
}

# play_android DIGESTS RUNNER...
play_android() {
    play "$@"
    expect_failure "logcat 7 cocos-rs: out of memory" "${@:2}" "$build/no_memory"
    expect_only_ccrs_symbols "$LLVM/llvm-nm" "$build/cocos-rs/lib/libcocos_rs.a"
    expect_no_exports "$build/liblinking_game.so"
}

expect_no_exports() {
    if "$LLVM/llvm-nm" -DC --defined-only "$1" | grep -E ' T ccrs(_[a-z_]+$|::)'; then
        fail "$1 exports these, and so cannot drop them"
    fi
}

# check_crash_report RUNNER...: a stripped game crashes, and the library from before stripping gives the lines.
check_crash_report() {
    local lines
    mkdir -p "$build/stripped"
    "$LLVM/llvm-strip" "$build/libcrash_game.so" -o "$build/stripped/libcrash_game.so"
    ! "$@" -E "LD_PRELOAD=$build/stripped/libcrash_game.so" "$build/crash" 2>"$build/crash.txt" || fail "no crash"
    lines=$(awk '/stripped.libcrash_game/ { print "0x" $3 }' "$build/crash.txt" |
        "$LLVM/llvm-symbolizer" -e "$build/libcrash_game.so")
    [[ $lines == *crash.cpp:[1-9]*src/core/action/*.rs:[1-9]*src/core/manager/*.rs:[1-9]*crash.cpp:[1-9]* ]] ||
        fail "the stack lacks lines: $lines"
}

# With the CMake that Gradle takes for the engine's template.
check_android_arm64() {
    need_debian libstdc++-12-dev-arm64-cross qemu-user
    need_wheel cmake-3.10 cmake==3.10.3
    prepare_android arm64-v8a aarch64-linux-gnu
    PATH=$work/cmake-3.10/cmake/data/bin:$PATH build_game "$build" "${android[@]}"
    profile=4.0-fused play_android android-arm64 qemu-aarch64 -L /usr/aarch64-linux-gnu
    check_crash_report qemu-aarch64 -L /usr/aarch64-linux-gnu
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
    # The panic ends only its action, so the game goes on to its end.
    expect_output "logcat 7 cocos-rs: panicked at src/lib.rs" "${qemu[@]}" "$build-crate/rust_action"
    if "$LLVM/llvm-nm" -uj "$build-crate/cocos-rs/lib/libmy_game.a" | grep -xE 'dl_iterate_phdr|posix_memalign|signal'; then
        fail "Android's API 16 lacks these"
    fi
}

check_android_x86_64() {
    prepare_android x86_64 x86_64-linux-gnu
    build_game "$build" "${android[@]}"
    play_android '' env
}
