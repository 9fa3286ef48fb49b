# Run at build time with -DSETTINGS=<file>: builds a crate as a static library that links cleanly into a game.

cmake_minimum_required(VERSION 3.10)
include("${SETTINGS}")

# Sets `output` in the caller.
function(run)
  execute_process(COMMAND ${ARGV} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE complaint)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "cocos-rs: ${ARGV0} failed (${status}):\n${complaint}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Rust's archive carries its own fmodf, cbrtf and others, which would replace libm's for the whole game, and runtime
# symbols that clash with any other Rust library. So it becomes one object in which only the C functions are global.
function(seal_elf built)
  set(object "${archive}.o")
  # Embedded bitcode makes nm look for an LLVM of its own, which may be too old to read it.
  run("${CMAKE_OBJCOPY}" --remove-section=.llvmbc --remove-section=.llvmcmd "${built}" "${archive}.in.a")
  run("${CMAKE_NM}" --defined-only --extern-only --portability "${archive}.in.a")
  string(REGEX MATCHALL "\n[A-Za-z][A-Za-z0-9_]* [TDBR] " symbols "${output}")
  string(REGEX REPLACE "\n([A-Za-z0-9_]+) . " "\\1" symbols "${symbols}")
  list(FILTER symbols EXCLUDE REGEX "^rust_")
  string(REPLACE ";" "\n" lines "${symbols};")
  file(WRITE "${archive}.exports" "${lines}")
  string(REGEX REPLACE "([^\n]+)" "-u \\1" lines "${lines}")
  file(WRITE "${archive}.roots" "${lines}")
  run(${partial_linker} -r -nostdlib "@${archive}.roots" "${archive}.in.a" -o "${object}")
  # Without its section groups, the linker cannot swap a part of it for another Rust library's.
  run("${CMAKE_OBJCOPY}" "--keep-global-symbols=${archive}.exports" --remove-section=.group "${object}")
  run("${CMAKE_AR}" rcs "${archive}" "${object}")
  file(REMOVE "${object}" "${archive}.in.a" "${archive}.roots" "${archive}.exports")
endfunction()

# Apple's linker makes what it does not export local. Several architectures are joined afterwards.
function(seal_apple libraries)
  set(slices "")
  foreach(triple IN LISTS triples)
    list(LENGTH slices index)
    list(GET libraries ${index} library)
    string(REGEX REPLACE "^aarch64" arm64 machine "${triple}")
    string(REGEX REPLACE "darwin$" "macos${CMAKE_OSX_DEPLOYMENT_TARGET}" machine "${machine}")
    string(REGEX REPLACE "ios(-sim)?$" "ios${CMAKE_OSX_DEPLOYMENT_TARGET}" machine "${machine}")
    if(triple MATCHES "-sim$|^x86_64-apple-ios$")
      string(APPEND machine -simulator)
    endif()
    file(WRITE "${archive}.hidden" "_rust_*\n__*\n")
    run(${partial_linker} -target ${machine} -r -nostdlib -force_load "${library}"
      -Xlinker -unexported_symbols_list -Xlinker "${archive}.hidden" -o "${archive}.${index}.o")
    run("${CMAKE_AR}" rcs "${archive}.${index}.a" "${archive}.${index}.o")
    list(APPEND slices "${archive}.${index}.a")
    file(REMOVE "${archive}.${index}.o" "${archive}.hidden")
  endforeach()
  if(index EQUAL 0)
    file(RENAME "${slices}" "${archive}")
  else()
    run(lipo -create ${slices} -output "${archive}")
    file(REMOVE ${slices})
  endif()
endfunction()

if(CMAKE_OSX_DEPLOYMENT_TARGET AND triples MATCHES "-ios")
  set(ENV{IPHONEOS_DEPLOYMENT_TARGET} "${CMAKE_OSX_DEPLOYMENT_TARGET}")
elseif(CMAKE_OSX_DEPLOYMENT_TARGET)
  set(ENV{MACOSX_DEPLOYMENT_TARGET} "${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()
# Make names a job server here that it does not pass on.
unset(ENV{MAKEFLAGS})

set(built "")
file(SHA1 "${CMAKE_CURRENT_LIST_FILE}" stamp)
foreach(triple IN LISTS triples)
  # Cargo optimises across crates only if a static library is all that it builds.
  execute_process(
    COMMAND "${cargo}" rustc --quiet --release --lib --crate-type staticlib ${flags}
            --target ${triple} --target-dir "${target_dir}"
    WORKING_DIRECTORY "${package}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "cocos-rs: cargo could not build ${package} for ${triple}.")
  endif()
  list(APPEND built "${target_dir}/${triple}/release/${file}")
  file(SHA1 "${target_dir}/${triple}/release/${file}" hash)
  string(APPEND stamp ${hash})
endforeach()

# An archive that keeps its date is not linked again.
if(EXISTS "${archive}" AND EXISTS "${archive}.stamp")
  file(READ "${archive}.stamp" old_stamp)
  if(stamp STREQUAL old_stamp)
    return()
  endif()
endif()
file(REMOVE "${archive}" "${archive}.stamp")
if(triples MATCHES "-windows-")
  # Windows has no partial linking, and there Rust takes its maths from the C runtime.
  run("${CMAKE_COMMAND}" -E copy "${built}" "${archive}")
elseif(triples MATCHES "-apple-")
  seal_apple("${built}")
else()
  seal_elf("${built}")
endif()
file(WRITE "${archive}.stamp" "${stamp}")
