# shellcheck shell=bash
# Windows, under wine: MinGW as it is, and for MSVC clang's Microsoft ABI on MinGW's C headers and zig's libc++.
: "${work:?}" "${root:?}" "${tool:?}"
declare build game target

# The server that Debian's wine starts ends with each program, and the next may then fail to connect.
wine64_exe() {
    local -x WINEPREFIX=$work/wine64 WINEDEBUG=-all
    mkdir -p "$WINEPREFIX"
    /usr/lib/wine/wineserver64 -p10 &>/dev/null || (($? == 2)) # 2: it is running already.
    wine "$1.exe" "${@:2}"
}

wine32_exe() {
    local wine=$work/wine32/usr/lib/wine
    WINEPREFIX=$work/wine32/prefix WINEDEBUG=-all WINEARCH=win32 WINELOADER=$wine/wine \
        WINESERVER=/usr/lib/wine/wineserver64 "$wine/wine" "$1.exe" "${@:2}"
}

# Unpacked and not installed, which would add an architecture to the whole system.
need_wine32() {
    need_debian libc6-i386
    [[ ! -x $work/wine32/usr/lib/wine/wine ]] || return 0
    local apt=(apt-get -qq -o APT::Architectures::=i386 -o "Dir::State::Lists=$work/wine32/lists" -o "Dir::Cache=$work/wine32")
    mkdir -p "$work/wine32/lists/partial"
    quietly "${apt[@]}" update
    (cd "$work/wine32" && quietly "${apt[@]}" download libwine:i386 wine32:i386)
    local package
    for package in "$work"/wine32/*.deb; do dpkg -x "$package" "$work/wine32"; done
    cp /usr/lib/x86_64-linux-gnu/wine/i386-windows/zlib1.dll "$work/wine32/usr/lib/i386-linux-gnu/wine/i386-windows"
}

check_mingw() {
    need_debian g++-mingw-w64-x86-64-posix wine wine64
    build_game "$build" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static
    play mingw wine64_exe
}

# prepare_msvc PROCESSOR WINES_DLLS
prepare_msvc() {
    need_llvm
    need_zig
    need_debian "mingw-w64-${1/_/-}-dev"
    export MSVC_DIR=$work/msvc-$1
    mkdir -p "$MSVC_DIR"
    ln -sf "$LLVM/clang" "$MSVC_DIR/clang-cl"
    # ccache follows the link, and would read the options as clang's.
    export CCACHE_COMPILERTYPE=clang-cl
    local name compile here=$root/tests/platforms/msvc machine=x64
    [[ $1 != i686 ]] || machine=x86
    for name in advapi32 bcrypt dbghelp kernel32 mingw32 ntdll ucrtbase userenv ws2_32; do
        ln -sf "/usr/$1-w64-mingw32/lib/lib$name.a" "$MSVC_DIR/$name.lib"
    done
    # MinGW's import library leaves out what it has its own of, such as the mathematics.
    for name in ucrtbase msvcp140 ntdll; do
        { echo "LIBRARY $name EXPORTS" && "$LLVM/llvm-readobj" --coff-exports "$2/$name.dll" | sed -n '/_fltused/d; s/^ *Name: //p'; } \
            >"$MSVC_DIR/wine_$name.def"
        "$LLVM/llvm-lib" /machine:"$machine" /def:"$MSVC_DIR/wine_$name.def" /out:"$MSVC_DIR/wine_$name.lib"
    done

    export MSVC_FLAGS="--target=$1-pc-windows-msvc -msse2 -fms-compatibility-version=19.29 -fgnuc-version=12 \
-U__GXX_ABI_VERSION -nobuiltininc -imsvc$ZIG/libcxx/include -imsvc$LLVM/../lib/clang/19/include \
-imsvc/usr/share/mingw-w64/include $LIBCXX_FLAGS -D_LIBCPP_NO_VCRUNTIME -D_LIBCPP_NO_AUTO_LINK \
-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS -D_UCRT -DNOMINMAX -DWIN32_LEAN_AND_MEAN /EHsc /GS- /Zc:threadSafeInit- \
/FI$here/prefix.h"
    export MSVC_LINK_FLAGS="/manifest:no /nodefaultlib /safeseh:no /libpath:$MSVC_DIR \
libcxx.lib wine_ucrtbase.lib wine_msvcp140.lib ucrtbase.lib mingw32.lib kernel32.lib wine_ntdll.lib"
    read -ra compile <<<"ccache $MSVC_DIR/clang-cl $MSVC_FLAGS /c"
    quietly "${compile[@]}" /Fo"$MSVC_DIR/start.obj" -- "$here/runtime.cpp"
    quietly "${compile[@]}" -DFOR_DLL /Fo"$MSVC_DIR/start_dll.obj" -- "$here/runtime.cpp"
    for name in algorithm call_once chrono condition_variable error_category exception functional future hash ios \
        ios.instantiations locale memory mutex new new_handler new_helpers regex stdexcept string system_error thread \
        support/win32/{locale_win32,support,thread_win32} typeinfo vector verbose_abort; do
        [[ ! -f $MSVC_DIR/libcxx-${name##*/}.obj ]] || continue
        quietly "${compile[@]}" /std:c++20 -w -D_LIBCPP_BUILDING_LIBRARY \
            -imsvc"$ZIG/libcxx/src" /Fo"$MSVC_DIR/libcxx-${name##*/}.obj" -- "$ZIG/libcxx/src/$name.cpp"
    done
    "$LLVM/llvm-lib" /out:"$MSVC_DIR/libcxx.lib" "$MSVC_DIR"/libcxx-*.obj
}

# check_vcxproj PLATFORM RUNNER CMAKE_OPTION...: Microsoft's own MSBuild reads our import, and runs clang and lld.
check_vcxproj() {
    need_conda msbuild dotnet-sdk=8
    local project=$build/project cocos=$game/cocos2d/cocos msbuild compile link
    rm -rf "$project"
    mkdir "$project"
    cp "$root/tests/platforms/msvc/engine.vcxproj" "$project"
    printf 'EXPORTS\nengines_own=_fltused DATA\n' >"$project/engine.def"
    quietly "$tool" write "$cocos" "$project/written" --exact --release "$game/stand-in.txt"
    msbuild=(env DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$work/msbuild/lib/dotnet/dotnet"
        "$work"/msbuild/lib/dotnet/sdk/*/MSBuild.dll -nodeReuse:false "$project/engine.vcxproj" "-p:Platform=$1")
    expect_failure "does not compile CCAction.cpp" "${msbuild[@]}" -p:Cocos=/nowhere
    expect_failure "cocos_rs.lib is missing" "${msbuild[@]}" "-p:Cocos=$cocos"
    install_library "$project/written/$1" "${@:3}"
    expect_output "marks_its_own_settings /c /FoCCDirector.obj -- $project/written/" "${msbuild[@]}" "-p:Cocos=$cocos"
    expect_output engines_own "$LLVM/llvm-readobj" --coff-exports "$project/engine.dll"

    read -ra compile <<<"$MSVC_DIR/clang-cl $MSVC_FLAGS /TP /c /I$project/written /Fo$project/game.o"
    read -ra link <<<"$MSVC_LINK_FLAGS /entry:mainCRTStartup start.obj /out:$project/game.exe"
    quietly "${compile[@]}" -- "$root/tests/install/consumer/program.c"
    quietly "$LLVM/lld-link" "$project/game.o" "$project/engine.lib" "${link[@]}"
    expect_output "$("$tool" --version | cut -d' ' -f2)" "$2" "$project/game"
}

check_msvc() {
    local options=("-DCMAKE_TOOLCHAIN_FILE=$root/tests/platforms/msvc/toolchain.cmake") runner=wine64_exe platform=x64
    need_debian wine wine64
    if [[ $target == i686-* ]]; then
        need_wine32
        prepare_msvc i686 "$work/wine32/usr/lib/i386-linux-gnu/wine/i386-windows"
        runner=wine32_exe platform=Win32
    else
        prepare_msvc x86_64 /usr/lib/x86_64-linux-gnu/wine/x86_64-windows
    fi
    [[ $target != *-win7-* ]] || options+=("-DCOCOS_RS_RUST_TARGET=$target")
    build_game "$build" "${options[@]}" -DCMAKE_CXX_FLAGS_CHECK=/O1
    play "msvc-$platform libcxx" $runner
    if [[ $target == *-win7-* ]] && "$LLVM/llvm-readobj" --coff-imports "$build/linking.exe" |
        grep -E 'api-ms-win-core|bcryptprimitives|GetSystemTimePreciseAsFileTime'; then
        fail "Windows 7 lacks these"
    fi
    [[ $target == *-pc-* ]] || return 0
    step "A Visual Studio project"
    check_vcxproj $platform $runner "${options[@]}"
}
