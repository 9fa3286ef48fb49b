# shellcheck shell=bash
# iOS and macOS: Apple's own linker and archivers, with zig's copy of the C headers. Nothing can run.
: "${work:?}" "${root:?}" "${tool:?}"
declare build game target configured

# prepare_apple SDK_NAME CLANG_TARGET
prepare_apple() {
    need_llvm
    need_zig
    need_conda apple ld64_osx-arm64=956.6 cctools_osx-arm64=1030.6.3
    export APPLE_TOOLS=$work/apple/tools APPLE_SDK=$work/apple/$1.sdk CLANG_TARGET=$2
    mkdir -p "$APPLE_TOOLS" "$APPLE_SDK"/{usr/lib,System/Library/Frameworks}
    local name targets
    for name in ar install_name_tool ld libtool lipo ranlib; do
        ln -sf "$work"/apple/bin/arm64-apple-darwin*-"$name" "$APPLE_TOOLS/$name"
    done
    ln -sfn "$ZIG/libc/include/any-macos-any" "$APPLE_SDK/usr/include"
    case $1 in
    iPhoneOS) targets=arm64-ios ;;
    iPhoneSimulator) targets='arm64-ios-simulator, x86_64-ios-simulator' ;;
    *) targets='arm64-macos, x86_64-macos' ;;
    esac
    sed -zE "s/targets: +\[[^]]*\]/targets:         [ $targets ]/g" "$ZIG/libc/darwin/libSystem.tbd" \
        >"$APPLE_SDK/usr/lib/libSystem.tbd"

    export APPLE_CXX_FLAGS="-B$APPLE_TOOLS -nostdinc++ -isystem $ZIG/libcxx/include -isystem $ZIG/libcxxabi/include $LIBCXX_FLAGS"
    # There is no libc++ to link, so expect_linked looks at what is left undefined.
    export APPLE_LINK_FLAGS='-mlinker-version=956 -nostdlib++ -Wl,-dead_strip,-undefined,dynamic_lookup'
    apple=("-DCMAKE_TOOLCHAIN_FILE=$root/tests/platforms/apple/toolchain.cmake")
}

symbols() { "$LLVM/llvm-nm" --arch=all "$@"; }

# expect_linked PROGRAM
expect_linked() {
    local all runtime=' (__Z(T[VIST])?(NK?)?(St|10__cxxabiv1)|__Z[nd]|__ZTI[a-z] |___cxa_|___gxx_|___dynamic_cast)'
    all=$(symbols -m "$1")
    if grep 'dynamically looked up' <<<"$all" | grep -vE "$runtime"; then fail "$1 leaves these undefined"; fi
    grep -q '__text.* _ccrs_eh_personality' <<<"$all" || fail "no exception could pass through Rust in $1"
    if grep ' _ccrs_stage_' <<<"$all"; then fail "$1 holds these, unused"; fi
}

# The configure step says which old systems the library's imports allow.
expect_old_imports() {
    local imports
    imports=$(comm -12 <(symbols -uj "$1" | sort -u) <(symbols -uj "$build/cocos-rs/lib/libcocos_rs.a" | sort -u))
    if grep '^_' <<<"$imports" | grep -vxEf <(grep '^_' "$root/tests/platforms/apple/old_imports.txt"); then
        fail "the library calls these, which iOS 8 or macOS 10.9 may lack"
    fi
    if "$LLVM/llvm-objdump" --macho --bind "$1" | grep clock_gettime; then fail "that would be looked for at launch"; fi
}

# Gives a setting of cocos_rs.xcconfig, with Xcode's variables filled in.
xcode_setting() {
    local value
    value=$(sed -n "s/^$1 = //p" "$build/written/cocos_rs.xcconfig")
    [[ $value != *"\$(CCRS_DIR)"* ]] || value=${value//"\$(CCRS_DIR)"/$(xcode_setting CCRS_DIR)}
    value=${value//"\$(SRCROOT)"/$game/cocos2d/build}
    value=${value//"\$(PLATFORM_NAME)"/iphoneos}
    echo "${value#"\$(inherited) "}"
}

# Does what Xcode's manual says of each setting, with its tools.
check_xcconfig() {
    local cocos=$game/cocos2d/cocos objects=$build/xcode compile link source game_objects
    rm -rf "$objects" "$build/written"
    mkdir -p "$objects" "$cocos/../build"
    quietly "$tool" write "$cocos" "$build/written" --exact --release "$game/stand-in.txt"
    install_library "$build/written/iphoneos" "$@"
    read -ra compile <<<"$LLVM/clang++ --target=${CLANG_TARGET}8.0 -isysroot $APPLE_SDK $APPLE_CXX_FLAGS"
    game_objects=("$build"/CMakeFiles/{linking,main}.dir/Unity/*.o)
    read -ra link <<<"$APPLE_LINK_FLAGS"
    for source in "$cocos"/{engine,2d/CCActionManager,base/CCDirector}.cpp "$build/written/cocos_rs_xcode.cc"; do
        [[ " $(xcode_setting EXCLUDED_SOURCE_FILE_NAMES) " != *" ${source##*/} "* ]] || continue
        quietly ccache "${compile[@]}" -std=c++11 -I"$cocos" -D"$(xcode_setting GCC_PREPROCESSOR_DEFINITIONS)" \
            -c "$source" -o "$objects/${source##*/}.o"
    done
    xcode_setting OTHER_LIBTOOLFLAGS | xargs "$APPLE_TOOLS/libtool" -static -o "$objects/libcocos2d.a" "$objects"/*.o
    quietly "${compile[@]}" "${link[@]}" "${game_objects[@]}" "$objects/libcocos2d.a" -o "$objects/game"
    expect_linked "$objects/game"

    rustc --edition 2021 --crate-type staticlib --target "$target" "$root/tests/install/neighbour.rs" -o "$objects/other.a"
    quietly "${compile[@]}" "${link[@]}" "${game_objects[@]}" "$objects/libcocos2d.a" "$objects/other.a" \
        -Wl,-u,_neighbour_catches_a_panic -o "$objects/game"
    expect_linked "$objects/game"
}

check_apple() {
    local options program
    case $target in
    aarch64-apple-ios)
        # As the toolchain file of cocos2d-x 3.17 has it.
        prepare_apple iPhoneOS arm64-apple-ios
        options=(-DCMAKE_SYSTEM_NAME=Darwin -DIOS=ON '-DCMAKE_OSX_ARCHITECTURES=arm64;armv7' -DCMAKE_OSX_DEPLOYMENT_TARGET=8.0)
        ;;
    aarch64-apple-ios-sim | x86_64-apple-ios)
        need_rust aarch64-apple-ios-sim x86_64-apple-ios
        prepare_apple iPhoneSimulator arm64-apple-ios-simulator
        options=(-DCMAKE_SYSTEM_NAME=iOS '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET=14.0)
        ;;
    aarch64-apple-darwin)
        prepare_apple MacOSX arm64-apple-macos
        options=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_OSX_ARCHITECTURES=arm64 -DCMAKE_OSX_DEPLOYMENT_TARGET=11.0)
        ;;
    x86_64-apple-darwin)
        prepare_apple MacOSX x86_64-apple-macos
        options=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_OSX_ARCHITECTURES=x86_64 -DCMAKE_OSX_DEPLOYMENT_TARGET=10.9)
        ;;
    *) fail "there is no route for $target" ;;
    esac

    # Xcode's environment, in which nothing links for the machine that builds. No other route has built the scripts.
    export COCOS_RS_TARGET_DIR=$work/apple/cargo
    mkdir -p "$work/apple/xcode-path"
    ln -sf /bin/false "$work/apple/xcode-path/cc"
    # shellcheck disable=SC2317 # build_game calls it.
    ninja() { XCODE_VERSION_ACTUAL=1600 PATH=$work/apple/xcode-path:$PATH command ninja "$@"; }
    build_game "$build" "${apple[@]}" "${options[@]}" -DCMAKE_CXX_FLAGS_CHECK=-O0

    for program in actions scenes scheduler tree crashes linking; do
        expect_linked "$build/$program"
        expect_old_imports "$build/$program"
    done
    expect_only_ccrs_symbols symbols "$build/cocos-rs/lib/libcocos_rs.a"
    if [[ $target == aarch64-apple-ios ]]; then
        [[ $configured == *'32-bit '?armv7*'is for iOS 8.0'* ]] || fail "no warning of what is lost: $configured"
        step "The xcconfig, and a second Rust library"
        check_xcconfig "${apple[@]}" "${options[@]}"
    fi
}
