# Builds the tool and the static library with cargo, unless an installed package has brought them.
#
#   cocos_rs::archive    the library, to link
#   cocos_rs::cocos_rs   the same with its headers

include("${CMAKE_CURRENT_LIST_DIR}/CocosRsPlatform.cmake")
# The checkout. An installed package names the folder that holds its copy of tools/.
get_filename_component(_cocos_rs_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set_property(GLOBAL PROPERTY COCOS_RS_ROOT "${_cocos_rs_root}")

# Gives the words to put before a command that builds a program for this machine.
function(_cocos_rs_host_environment command_out)
  set(command "${CMAKE_COMMAND}" -E env)
  if(NOT DEFINED ENV{XCODE_VERSION_ACTUAL} OR NOT DEFINED COCOS_RS_HOST_PATH)
    set(COCOS_RS_HOST_PATH "$ENV{PATH}" CACHE INTERNAL "The PATH from outside Xcode")
  endif()
  if(DEFINED ENV{XCODE_VERSION_ACTUAL})
    # Xcode is configuring again, with the game's SDK and compilers. The library's builder keeps the same variables.
    execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE environment)
    string(REGEX MATCHALL "\n[A-Za-z0-9_]+=" names "\n${environment}")
    string(REGEX REPLACE "[\n=]" "" names "${names}")
    list(FILTER names EXCLUDE REGEX "^(HOME|USER|TMPDIR|DEVELOPER_DIR|CARGO|RUST|SCCACHE_|GIT_|SSH_|SSL_)|_(PROXY|proxy)$")
    foreach(name IN LISTS names)
      list(APPEND command "--unset=${name}")
    endforeach()
    list(APPEND command "PATH=${COCOS_RS_HOST_PATH}")
  endif()
  set(${command_out} "${command}" PARENT_SCOPE)
endfunction()

# Sets cargo, rustc, rust_version, host, on_host, target_dir and root in the caller.
function(_cocos_rs_find_cargo)
  _cocos_rs_host_environment(on_host)
  find_program(COCOS_RS_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH DOC "The cargo that builds cocos-rs")
  execute_process(COMMAND "${COCOS_RS_CARGO}" -vV OUTPUT_VARIABLE about ERROR_VARIABLE complaint)
  if(NOT about MATCHES "release: ([0-9.]+).*host: ([^\r\n]+)")
    message(FATAL_ERROR "cocos-rs: found no working cargo (${COCOS_RS_CARGO}). Install Rust 1.85 or later from "
      "https://rustup.rs, set COCOS_RS_CARGO to its path, or use find_package(cocos_rs) on an installed cocos-rs.\n"
      "${complaint}")
  elseif(CMAKE_MATCH_1 VERSION_LESS 1.85)
    message(FATAL_ERROR "cocos-rs needs Rust 1.85 or later, and ${COCOS_RS_CARGO} is ${CMAKE_MATCH_1}. Update it.")
  endif()
  set(rust_version "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(host "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(cargo "${COCOS_RS_CARGO}" PARENT_SCOPE)
  get_filename_component(beside_cargo "${COCOS_RS_CARGO}" DIRECTORY)
  find_program(COCOS_RS_RUSTC NAMES $ENV{RUSTC} rustc HINTS "${beside_cargo}" NO_CMAKE_FIND_ROOT_PATH
    DOC "The rustc of COCOS_RS_CARGO")
  if(NOT COCOS_RS_RUSTC)
    message(FATAL_ERROR "cocos-rs: found no rustc beside ${COCOS_RS_CARGO} or on the PATH. Set COCOS_RS_RUSTC to it.")
  endif()
  set(rustc "${COCOS_RS_RUSTC}" PARENT_SCOPE)
  set(on_host ${on_host} "RUSTC=${COCOS_RS_RUSTC}" PARENT_SCOPE)

  set(target_dir cocos-rs/cargo)
  if(COCOS_RS_TARGET_DIR)
    set(target_dir "${COCOS_RS_TARGET_DIR}")
  elseif(NOT "$ENV{COCOS_RS_TARGET_DIR}" STREQUAL "")
    set(target_dir "$ENV{COCOS_RS_TARGET_DIR}")
  endif()
  get_filename_component(target_dir "${target_dir}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  set(target_dir "${target_dir}" PARENT_SCOPE)
  get_property(root GLOBAL PROPERTY COCOS_RS_ROOT)
  set(root "${root}" PARENT_SCOPE)
endfunction()

# Whether the game has run `cargo vendor`, and so replaced the registry with a folder that lacks crates of our lock file.
function(_cocos_rs_is_vendored_in_part result_out)
  _cocos_rs_find_cargo()
  execute_process(COMMAND ${on_host} "${cargo}" update --workspace --locked --offline
    WORKING_DIRECTORY "${root}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE complaint)
  set(${result_out} FALSE PARENT_SCOPE)
  if(NOT status EQUAL 0 AND complaint MATCHES "directory source")
    set(${result_out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Gives the folder in which to run cargo for the checkout, since cargo takes its configuration from there and above.
function(_cocos_rs_cargo_folder folder_out)
  get_property(folder GLOBAL PROPERTY COCOS_RS_CARGO_FOLDER)
  if(NOT folder)
    get_property(root GLOBAL PROPERTY COCOS_RS_ROOT)
    set(folder "${root}")
    _cocos_rs_is_vendored_in_part(is_in_part)
    if(is_in_part)
      message(STATUS "cocos-rs: the vendored crates lack some of ours, so those come from cargo's cache or registry. "
        "To vendor them too, run: cargo vendor --sync ${root}/Cargo.toml")
      string(REGEX MATCH "^[^/]*/" folder "${root}")
    endif()
    set_property(GLOBAL PROPERTY COCOS_RS_CARGO_FOLDER "${folder}")
  endif()
  set(${folder_out} "${folder}" PARENT_SCOPE)
endfunction()

function(_cocos_rs_build_tool)
  _cocos_rs_find_cargo()
  message(STATUS "cocos-rs: building the tool")
  set(options --bin cocos-rs --profile configure --target ${host} --target-dir "${target_dir}")
  set(status 1)
  _cocos_rs_is_vendored_in_part(is_in_part)
  if(is_in_part)
    # A game that depends on cocos-rs has vendored the tool's crates, in versions of its own. Only `install` takes
    # those, and does without the crates of our tests and benchmarks.
    execute_process(
      COMMAND ${on_host} "${cargo}" install --path . --offline --force --no-track --root "${target_dir}" ${options}
      WORKING_DIRECTORY "${root}" RESULT_VARIABLE status ERROR_QUIET)
  endif()
  if(NOT status EQUAL 0)
    _cocos_rs_cargo_folder(folder)
    execute_process(COMMAND ${on_host} "${cargo}" build --manifest-path "${root}/Cargo.toml" --locked ${options}
      WORKING_DIRECTORY "${folder}" RESULT_VARIABLE status ERROR_VARIABLE log)
  endif()
  if(NOT status EQUAL 0)
    string(REPLACE "\n" "\n " log " ${log}")
    message(FATAL_ERROR "cocos-rs: cargo could not build the tool:\n${log}")
  endif()
  set(tool "${target_dir}/${host}/configure/cocos-rs")
  if(CMAKE_HOST_WIN32)
    string(APPEND tool .exe)
  endif()
  set_property(GLOBAL PROPERTY COCOS_RS_BUILT_TOOL "${tool}")
  # The tool carries the adapter, which must stay in step with the library.
  file(GLOB_RECURSE inputs "${root}/adapter/*" "${root}/bindings/*" "${root}/include/*" "${root}/src/bin/*")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
endfunction()

# Gives the path of the tool. It runs while configuring, so it is built now, and for this machine.
function(_cocos_rs_tool path_out)
  get_property(tool GLOBAL PROPERTY COCOS_RS_INSTALLED_TOOL)
  if(COCOS_RS_TOOL)
    set(tool "${COCOS_RS_TOOL}")
  endif()
  get_property(is_built GLOBAL PROPERTY COCOS_RS_BUILT_TOOL SET)
  if(tool)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${tool}")
  else()
    if(NOT is_built)
      _cocos_rs_build_tool()
    endif()
    get_property(tool GLOBAL PROPERTY COCOS_RS_BUILT_TOOL)
  endif()
  set(${path_out} "${tool}" PARENT_SCOPE)
endfunction()

# The targets are global, because the engine's directory was added before them.
function(_cocos_rs_import archive include_dirs triples)
  _cocos_rs_system_libraries(libraries)
  _cocos_rs_link_flags(flags)
  list(APPEND libraries ${flags})
  add_library(cocos_rs::archive STATIC IMPORTED GLOBAL)
  set_target_properties(cocos_rs::archive PROPERTIES
    IMPORTED_LOCATION "${archive}" INTERFACE_LINK_LIBRARIES "${libraries}" COCOS_RS_TARGETS "${triples}")
  add_library(cocos_rs::cocos_rs INTERFACE IMPORTED GLOBAL)
  set_target_properties(cocos_rs::cocos_rs PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_dirs}" INTERFACE_LINK_LIBRARIES cocos_rs::archive)
endfunction()

# Defines the targets. With a crate of the user's, they stand for that crate, which holds the one copy of cocos-rs.
# `engine` is the target that is being attached to, or empty.
function(_cocos_rs_define_library crate engine)
  if(TARGET cocos_rs::archive AND NOT crate)
    return()
  endif()
  _cocos_rs_find_cargo()
  _cocos_rs_toolchain_arguments(arguments)
  set(written "")
  if(crate)
    get_filename_component(package "${crate}" ABSOLUTE)
    _cocos_rs_read_crate("${cargo}" "${package}" name dependency)
    list(APPEND arguments crate=${name} dependency=${dependency})
    if(engine)
      _cocos_rs_add_crate_sources(${engine} sources written)
      list(APPEND arguments "sources=${sources}")
    endif()
    set(folder "${package}")
  else()
    set(package "${root}")
    set(name cocos_rs)
    _cocos_rs_cargo_folder(folder)
  endif()
  set(threads "")
  if(EMSCRIPTEN)
    _cocos_rs_read_emscripten_flags("${engine}" ${rust_version} threads)
  endif()
  _cocos_rs_rust_targets(triples)
  foreach(triple IN LISTS triples)
    if(NOT threads)
      _cocos_rs_require_std("${rustc}" "${folder}" ${triple})
    endif()
    list(APPEND arguments target=${triple})
  endforeach()
  _cocos_rs_deployment_target("${engine}" deployment_target)
  _cocos_rs_debug_info("${engine}" debug_info)

  set(archive "${CMAKE_BINARY_DIR}/cocos-rs/lib/lib${name}.a")
  if(triples MATCHES "-msvc$")
    set(archive "${CMAKE_BINARY_DIR}/cocos-rs/lib/${name}.lib")
  endif()
  if(NOT TARGET cocos_rs::archive)
    _cocos_rs_import("${archive}" "${root}/include;${root}/bindings/lua" "${triples}")
  endif()
  set_target_properties(cocos_rs::archive PROPERTIES IMPORTED_LOCATION "${archive}" COCOS_RS_TARGETS "${triples}")

  # Cargo knows when there is nothing to do. The library is optimised in every configuration.
  if(NOT TARGET ${name}_cargo)
    _cocos_rs_library_builder(builder)
    add_custom_target(${name}_cargo
      COMMAND "${builder}" "cargo=${cargo}" "rustc=${rustc}" "package=${package}" "working-dir=${folder}"
              "target-dir=${target_dir}" "archive=${archive}" "debug-info=${debug_info}"
              "interface=$<TARGET_PROPERTY:cocos_rs::archive,COCOS_RS_INTERFACE>" "lowest-system=${deployment_target}"
              "wasm-threads=${threads}" ${arguments}
      BYPRODUCTS "${archive}" ${written} COMMENT "Building the Rust library ${name}" VERBATIM)
  endif()
  add_dependencies(cocos_rs::archive ${name}_cargo)
endfunction()

# Has each program that links the engine compile the C++ that the library's builder writes for a crate: the engine's
# calls that it makes, and its cxx bridge. Gives their folder, and the files.
function(_cocos_rs_add_crate_sources engine folder_out files_out)
  set(folder "${CMAKE_BINARY_DIR}/cocos-rs/crate")
  set(files "${folder}/cocos_rs_bridge.h")
  set(type "$<TARGET_PROPERTY:TYPE>")
  set(is_program "$<OR:$<STREQUAL:${type},EXECUTABLE>,$<STREQUAL:${type},SHARED_LIBRARY>,$<STREQUAL:${type},MODULE_LIBRARY>>")
  set(lacks_them "$<AND:${is_program},$<NOT:$<BOOL:$<TARGET_PROPERTY:COCOS_RS_HAS_CRATE_OBJECTS>>>>")
  foreach(name calls.cpp cxx.cpp bridge.cpp)
    # Before CMake 3.20, no other directory can know that a file is generated.
    if(NOT EXISTS "${folder}/${name}")
      file(REMOVE "${folder}/rust/cxx.h")
      file(WRITE "${folder}/${name}" "")
    endif()
    list(APPEND files "${folder}/${name}")
    set_property(TARGET ${engine} APPEND PROPERTY INTERFACE_SOURCES "$<BUILD_INTERFACE:$<${lacks_them}:${folder}/${name}>>")
  endforeach()
  set(${folder_out} "${folder}" PARENT_SCOPE)
  set(${files_out} "${files}" PARENT_SCOPE)
endfunction()

# Gives tools/library_builder. It is compiled now, because nothing links for the Mac itself inside an Xcode build.
function(_cocos_rs_library_builder path_out)
  _cocos_rs_find_cargo()
  set(folder "${root}/tools/library_builder")
  file(GLOB sources "${folder}/*.rs")
  set(hashes "")
  foreach(source IN LISTS sources)
    file(SHA1 "${source}" hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(SHA1 hash "${hashes}")
  string(SUBSTRING ${hash} 0 12 hash)
  set(builder "${target_dir}/library-${hash}")
  if(CMAKE_HOST_WIN32)
    string(APPEND builder .exe)
  endif()
  if(NOT EXISTS "${builder}")
    # Another build folder may be doing the same.
    string(RANDOM scratch)
    file(MAKE_DIRECTORY "${target_dir}/${scratch}")
    execute_process(
      COMMAND ${on_host} "${rustc}" --edition 2024 "${folder}/main.rs" -o "${target_dir}/${scratch}/main.exe"
      RESULT_VARIABLE status ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
      message(FATAL_ERROR "cocos-rs: ${rustc} could not compile ${folder}/main.rs (${status}):\n${log}")
    endif()
    file(RENAME "${target_dir}/${scratch}/main.exe" "${builder}")
    file(REMOVE_RECURSE "${target_dir}/${scratch}")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources} "${builder}")
  set(${path_out} "${builder}" PARENT_SCOPE)
endfunction()

# Gives the name of a crate's library, and the name by which its code knows cocos-rs.
function(_cocos_rs_read_crate cargo package name_out dependency_out)
  execute_process(COMMAND "${cargo}" read-manifest --manifest-path "${package}/Cargo.toml"
    OUTPUT_VARIABLE manifest ERROR_VARIABLE complaint)
  if(complaint MATCHES "multiple workspace roots[^\n]*\n +([^\r\n]+)\r?\n +([^\r\n]+)")
    string(REPLACE "\\" "/" roots "${CMAKE_MATCH_1};${CMAKE_MATCH_2}")
    list(SORT roots)
    list(GET roots 0 outer)
    list(GET roots 1 inner)
    file(RELATIVE_PATH inner "${outer}" "${inner}")
    message(FATAL_ERROR "cocos_rs_attach: CRATE ${package} depends on a Cargo workspace that lies inside its own, and Cargo "
      "does not nest them. Add this line under [workspace], or add the folder to the `exclude` that is there:\n"
      " ${outer}/Cargo.toml:\n exclude = [\"${inner}\"]")
  elseif(NOT manifest MATCHES "\"crate_types\":\\[[^]]*lib\"[^]]*\\],\"name\":\"([^\"]+)\"")
    message(FATAL_ERROR "cocos_rs_attach: CRATE ${package} is not the folder of a library crate.\n${complaint}")
  endif()
  string(REPLACE "-" "_" name "${CMAKE_MATCH_1}")
  if(NOT manifest MATCHES "\"name\":\"cocos-rs\",[^}]*\"kind\":null,\"rename\":(null|\"([^\"]+)\")")
    message(FATAL_ERROR "cocos_rs_attach: CRATE ${package} does not depend on cocos-rs. Add it to the [dependencies] "
      "of its Cargo.toml: cocos-rs = { path = \"CHECKOUT\", default-features = false }")
  endif()
  set(dependency cocos_rs)
  if(CMAKE_MATCH_2)
    string(REPLACE "-" "_" dependency "${CMAKE_MATCH_2}")
  endif()
  set(${name_out} "${name}" PARENT_SCOPE)
  set(${dependency_out} "${dependency}" PARENT_SCOPE)
endfunction()

function(_cocos_rs_require_std rustc folder triple)
  if(triple MATCHES "-win7-" OR DEFINED ENV{CARGO_UNSTABLE_BUILD_STD})
    return()
  endif()
  execute_process(COMMAND "${rustc}" --print target-libdir --target ${triple}
    WORKING_DIRECTORY "${folder}" OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(libraries AND NOT EXISTS "${libraries}")
    message(FATAL_ERROR "cocos-rs: Rust's library for ${triple} is not installed. Run `rustup target add ${triple}`.")
  endif()
endfunction()
