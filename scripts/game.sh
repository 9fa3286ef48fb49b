# shellcheck shell=bash
# Shared by the checks: a game to attach to, and its comparison with the recorded traces.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

step() { echo "-- [${SECONDS} s] $1"; }

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# expect_output TEXT COMMAND...
expect_output() {
    local output
    output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
    fail "${*:2} does not succeed with '$1'"$'\n'"$output"
}

# expect_failure TEXT COMMAND...
expect_failure() {
    local output
    ! output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
    fail "${*:2} does not fail with '$1'"$'\n'"$output"
}

# make_game FOLDER TOOL: the stand-in as an engine that knows nothing of cocos-rs, recorded as a release.
make_game() {
    local cocos=$1/cocos2d/cocos
    mkdir -p "$1/cocos2d"
    cp -rp "$root/cpp_harness/host" "$cocos"
    cp -rp "$root/cpp_harness/scenarios" "$root"/tests/install/game/* "$1"
    cp -p "$root/examples/rust_action/game.cpp" "$1/rust_action.cpp"
    mv "$1/engine.cmake" "$cocos/CMakeLists.txt"
    rm "$cocos"/ccrs_*config.h
    find "$cocos" -mindepth 2 -name '*.cpp' -exec sed -i '/^#include ".*\.inl"/d' {} +
    sed -i 's/^#define COCOS2D_VERSION .*/#define COCOS2D_VERSION 0x00040000/' "$cocos/cocos2d.h"
    # The tool finds this call by the engine's statement, and puts the adapter's in its place.
    sed -i 's/ccrs_adapter::sendScriptEvent/ScriptEngineManager::getInstance()->getScriptEngine()->sendEvent/' \
        "$cocos/base/CCDirector.cpp"
    # The engine declares PointArray in that header, and in a file of its own it would count as a patch.
    sed -i -e "\\|2d/point_array.h|{r $cocos/2d/point_array.h" -e 'd}' "$cocos/2d/CCActionCatmullRom.h"
    "$2" record "$1" stand-in >"$1/stand-in.txt"
}

# configure_on_stand_in GAME BUILD PROJECT CMAKE_OPTION...: makes a game with the files of the folder PROJECT, and
# configures it with this checkout's tool. The Rust library is the one that cpp_harness/run has built.
configure_on_stand_in() {
    local cargo_dir
    cargo_dir=$(realpath -m "${CARGO_TARGET_DIR:-$root/target}")
    quietly cargo build --locked --bin cocos-rs --manifest-path "$root/Cargo.toml"
    make_game "$1" "$cargo_dir/debug/cocos-rs"
    cp -p "$3"/* "$1"
    quietly cmake -G Ninja -S "$1" -B "$2" -DCOCOS_RS_SOURCE="$root" -DCOCOS_RS_TOOL="$cargo_dir/debug/cocos-rs" \
        -DCOCOS_RS_TARGET_DIR="$cargo_dir/harness/plain" "${@:4}"
}

# make_crate FOLDER LIB_RS SOURCE: a game's crate. SOURCE says where its cocos-rs comes from.
make_crate() {
    mkdir -p "$1/src"
    cp -p "$2" "$1/src/lib.rs"
    cat >"$1/Cargo.toml" <<TOML
[package]
name = "my-game"
version = "1.0.0"
edition = "2024"

[workspace]

[dependencies]
cocos-rs = { $3, default-features = false }
TOML
}

# wrong_cases EXPECTED_FILE COMMAND...: prints the suite and number of each case that gives another digest, or none.
# The digests in the file $exceptions, if that is set, come before the expected file's.
wrong_cases() {
    local expected=$1 count suite
    shift
    while read -r count suite; do
        "$@" "$suite" 0 "$count" </dev/null || true
    done < <(cut -d' ' -f1 "$expected" | uniq -c) | tr -d '\r' | awk -v expected="$expected" '
        FILENAME == "-" { found[$1, $2] = $3; next }
        FILENAME != expected { exception[$1, $2] = $3; next }
        { wanted = ($1, $2) in exception ? exception[$1, $2] : $3 }
        !(($1, $2) in found) || (wanted != "undefined" && wanted "" != found[$1, $2] "") { print $1, $2 }
    ' - "${exceptions:-/dev/null}" "$expected"
}

# expect_traces FOLDER [RUNNER]...: the game's programs give the digests of the original 4.0.
# `scenarios` may name more than the usual two, and `profile` a build whose digests come before those of 4.0.
expect_traces() {
    local folder=$1 scenario expected wrong
    shift
    for scenario in ${scenarios:-actions scenes}; do
        expected=$root/cpp_harness/expected/${profile:-4.0}/$scenario.txt
        [[ -f $expected ]] || expected=$root/cpp_harness/expected/4.0/$scenario.txt
        wrong=$(wrong_cases "$expected" "$@" "$folder/$scenario")
        [[ -z $wrong ]] || fail "$folder/$scenario: $(wc -l <<<"$wrong") cases differ, first ${wrong%%$'\n'*}"
    done
}

# expect_checks COMMAND...: each named check passes, in a process of its own.
expect_checks() {
    local names name
    names=$("$@" | tr -d '\r' | sed -n 's/^check //p')
    [[ -n $names ]] || fail "$* lists no checks"
    for name in $names; do expect_output "$name ok" "$@" "$name"; done
}

# expect_only_ccrs_symbols NM_COMMAND...
expect_only_ccrs_symbols() {
    local symbols
    symbols=$("$@" --defined-only --extern-only | awk 'NF == 3 { print $3 }')
    [[ $symbols == *ccrs_* ]] || fail "$* shows no ccrs_ symbol"
    if grep -v '^_\?ccrs_' <<<"$symbols"; then fail "$* shows these other symbols"; fi
}
