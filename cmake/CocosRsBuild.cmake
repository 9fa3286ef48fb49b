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

# Gives the names of a file's symbols that match a pattern for "name type".
function(symbols_of file pattern names_out)
  run("${CMAKE_NM}" --extern-only --portability "${file}")
  string(REGEX MATCHALL "\n${pattern}" names "\n${output}")
  string(REGEX REPLACE "\n([^ ]+) ." "\\1" names "${names}")
  set(${names_out} "${names}" PARENT_SCOPE)
endfunction()

function(write_lines file prefix names)
  string(REGEX REPLACE "([^;]+);?" "${prefix}\\1\n" lines "${names}")
  file(WRITE "${file}" "${lines}\n")
endfunction()

# Sends panics to src/ffi/fatal.rs. Nothing then reaches std's backtrace printer, which takes 230 KiB.
function(replace_std_handlers library)
  symbols_of("${library}" "[A-Za-z0-9_]*rust_begin_unwind T" panic)
  symbols_of("${library}" "[A-Za-z0-9_]*rust_alloc_error_handler T" out_of_memory)
  if(panic AND out_of_memory)
    run("${CMAKE_OBJCOPY}" --strip-debug -L ${panic} -L ${out_of_memory} "${library}")
    run("${CMAKE_OBJCOPY}" --redefine-sym ${panic}=ccrs_private_panic
      --redefine-sym ${out_of_memory}=ccrs_private_out_of_memory "${library}")
  endif()
endfunction()

# Rust's archive carries its own fmodf, cbrtf and others, which would replace libm's for the whole game, and runtime
# symbols that clash with any other Rust library. So it becomes one object in which only the C functions are global.
function(seal_elf built)
  set(work "${archive}.work")
  file(MAKE_DIRECTORY "${work}")
  # Embedded bitcode makes nm look for an LLVM of its own, which may be too old to read it.
  run("${CMAKE_OBJCOPY}" --remove-section=.llvmbc --remove-section=.llvmcmd "${built}" "${work}/all.a")
  if(NOT is_users_crate)
    replace_std_handlers("${work}/all.a")
  endif()
  symbols_of("${work}/all.a" "[A-Za-z][A-Za-z0-9_]* [TDBR]" exports)
  list(FILTER exports EXCLUDE REGEX "^(rust_|ccrs_private_)")
  write_lines("${work}/exports" "" "${exports}")
  write_lines("${work}/roots" "-u " "${exports}")

  set(object "${work}/cocos_rs.o")
  set(merge ${partial_linker} -r -nostdlib "@${work}/roots" "${work}/all.a" -o "${object}")
  execute_process(COMMAND ${merge} -Wl,--gc-sections RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status EQUAL 0)
    # The gold linker drops unused code only in a final link.
    run(${merge})
  endif()
  symbols_of("${object}" "[^ \n]+ [Uw]" imports)
  write_lines("${work}/imports" "" "${imports}")
  # Without its section groups, the linker cannot swap a part of it for another Rust library's.
  run("${CMAKE_OBJCOPY}" "--keep-global-symbols=${work}/exports" "--strip-unneeded-symbols=${work}/imports"
    --remove-section=.group "${object}")
  run("${CMAKE_AR}" rcs "${archive}" "${object}")
  file(REMOVE_RECURSE "${work}")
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

set(flags "")
if(NOT is_users_crate)
  set(flags --locked --no-default-features)
  if(NOT triples MATCHES "-windows-|-apple-")
    # Merged with std, the library would no longer call the two handlers by name.
    list(APPEND flags --config profile.release.lto=false)
  endif()
endif()

set(built "")
file(SHA1 "${CMAKE_CURRENT_LIST_FILE}" stamp)
foreach(triple IN LISTS triples)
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
