# shellcheck shell=bash
# Android with the NDK in $ndk: its CMake toolchain file and ndk-build, for its lowest API. Nothing can run.
: "${work:?}" "${root:?}" "${tool:?}"
declare build game ndk

# expect_android_game LIBRARY: it links only the part of cocos-rs that it calls, and has the lines of that part.
expect_android_game() {
    expect_no_exports "$1"
    if "$LLVM/llvm-nm" "$1" | grep ' ccrs_stage_'; then fail "$1 holds these, unused"; fi
    expect_function_in "$1" ccrs_engine_attach src/ffi/engine/mod.rs
}

# expect_function_in LIBRARY FUNCTION FILE
expect_function_in() {
    expect_output "$3:" "$LLVM/llvm-symbolizer" -e "$1" "0x$("$LLVM/llvm-nm" "$1" | sed -n "s/ [Tt] $2\$//p")"
}

# check_ndk_build ABI CMAKE_OPTION...: as docs/attaching.md says.
check_ndk_build() {
    local cocos=$game/cocos2d/cocos
    cp "$root"/tests/platforms/android/{Android,Application}.mk "$cocos"
    quietly "$tool" write "$cocos" "$game/written" --exact --release "$game/stand-in.txt"
    # The shared library is linked as C, and so gets nothing that the NDK adds to libc++ for old systems.
    install_library "$game/written/$1" "${@:2}" -DCOCOS_RS_SHARED=ON
    quietly "$ndk/ndk-build" -j "$CMAKE_BUILD_PARALLEL_LEVEL" NDK_PROJECT_PATH="$build/ndk-build" NDK_CCACHE=ccache \
        APP_ABI="$1" APP_BUILD_SCRIPT="$cocos/Android.mk" NDK_APPLICATION_MK="$cocos/Application.mk"
    expect_android_game "$build/ndk-build/obj/local/$1/libgame.so"
}

# check_ndk ABI
check_ndk() {
    need_llvm
    need_debian make
    local options=("-DCMAKE_TOOLCHAIN_FILE=$ndk/build/cmake/android.toolchain.cmake" "-DANDROID_ABI=$1")
    # Only NDKs before r18 go below the 16 of the engine's templates.
    [[ ! -d $ndk/platforms/android-16 ]] || options+=(-DANDROID_PLATFORM=android-16)
    local for_game=("${options[@]}" -DANDROID_STL=c++_static -DCMAKE_CXX_FLAGS_CHECK=-O0)
    only=linking_game build_game "$build" "${for_game[@]}"
    expect_only_ccrs_symbols "$LLVM/llvm-nm" "$build/cocos-rs/lib/libcocos_rs.a"
    expect_android_game "$build/liblinking_game.so"

    step "The game's own crate"
    make_crate "$work/crate" "$root/tests/platforms/android/panics.rs" "path = '$root'"
    only=rust_action_game build_game "$build" "${for_game[@]}" -DATTACH_OPTIONS="CRATE;$work/crate"
    expect_function_in "$build/librust_action_game.so" game_hurt crate/src/lib.rs

    step "ndk-build"
    check_ndk_build "$1" "${options[@]}"
}
