# Builds the tool and the static library with cargo, unless an installed package has brought them.
#
#   cocos_rs::archive    the library, to link
#   cocos_rs::cocos_rs   the same with its headers

include("${CMAKE_CURRENT_LIST_DIR}/CocosRsPlatform.cmake")
set_property(GLOBAL PROPERTY COCOS_RS_MODULE_DIR "${CMAKE_CURRENT_LIST_DIR}")

# Sets cargo, host, target_dir and root in the caller.
function(_cocos_rs_find_cargo)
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
  set(host "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(cargo "${COCOS_RS_CARGO}" PARENT_SCOPE)

  set(target_dir cocos-rs/cargo)
  if(COCOS_RS_TARGET_DIR)
    set(target_dir "${COCOS_RS_TARGET_DIR}")
  elseif(NOT "$ENV{COCOS_RS_TARGET_DIR}" STREQUAL "")
    set(target_dir "$ENV{COCOS_RS_TARGET_DIR}")
  endif()
  get_filename_component(target_dir "${target_dir}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  set(target_dir "${target_dir}" PARENT_SCOPE)
  get_property(modules GLOBAL PROPERTY COCOS_RS_MODULE_DIR)
  get_filename_component(root "${modules}" DIRECTORY)
  set(root "${root}" PARENT_SCOPE)
endfunction()

# Gives the path of the tool. It runs while configuring, so it is built now, and for this machine.
function(_cocos_rs_tool path_out)
  get_property(tool GLOBAL PROPERTY COCOS_RS_INSTALLED_TOOL)
  if(COCOS_RS_TOOL)
    set(tool "${COCOS_RS_TOOL}")
  endif()
  if(tool)
    set(inputs "${tool}")
  else()
    _cocos_rs_find_cargo()
    message(STATUS "cocos-rs: building the tool")
    execute_process(
      COMMAND "${cargo}" build --locked --bin cocos-rs --profile configure --target ${host} --target-dir "${target_dir}"
      WORKING_DIRECTORY "${root}" RESULT_VARIABLE status ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
      string(REPLACE "\n" "\n " log " ${log}")
      message(FATAL_ERROR "cocos-rs: cargo could not build the tool:\n${log}")
    endif()
    set(tool "${target_dir}/${host}/configure/cocos-rs")
    if(CMAKE_HOST_WIN32)
      string(APPEND tool .exe)
    endif()
    # The tool carries the adapter, which must stay in step with the library.
    file(GLOB_RECURSE inputs "${root}/adapter/*" "${root}/include/*" "${root}/src/bin/*")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  set(${path_out} "${tool}" PARENT_SCOPE)
endfunction()

# The targets are global, because the engine's directory was added before them.
function(_cocos_rs_import archive include_dir)
  _cocos_rs_system_libraries(libraries)
  _cocos_rs_link_flags(flags)
  list(APPEND libraries ${flags})
  add_library(cocos_rs::archive STATIC IMPORTED GLOBAL)
  set_target_properties(cocos_rs::archive PROPERTIES
    IMPORTED_LOCATION "${archive}" INTERFACE_LINK_LIBRARIES "${libraries}")
  add_library(cocos_rs::cocos_rs INTERFACE IMPORTED GLOBAL)
  set_target_properties(cocos_rs::cocos_rs PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}" INTERFACE_LINK_LIBRARIES cocos_rs::archive)
endfunction()

# Defines the targets. With a crate of the user's, they stand for that crate, which holds the one copy of cocos-rs.
function(_cocos_rs_define_library crate)
  if(TARGET cocos_rs::archive AND NOT crate)
    return()
  endif()
  _cocos_rs_find_cargo()
  if(crate)
    get_filename_component(package "${crate}" ABSOLUTE)
    _cocos_rs_crate_name("${cargo}" "${package}" name)
    set(is_users_crate TRUE)
  else()
    set(package "${root}")
    set(name cocos_rs)
    set(is_users_crate FALSE)
  endif()
  _cocos_rs_rust_targets(triples)
  _cocos_rs_require_std("${cargo}" "${package}" "${triples}")
  _cocos_rs_partial_linker(partial_linker)

  set(file "lib${name}.a")
  if(triples MATCHES "-msvc$")
    set(file "${name}.lib")
  endif()
  set(archive "${CMAKE_BINARY_DIR}/cocos-rs/lib/${file}")
  set(settings "${CMAKE_BINARY_DIR}/cocos-rs/lib/${name}.cmake")
  set(text "")
  foreach(variable cargo package is_users_crate triples target_dir file archive partial_linker
                   CMAKE_AR CMAKE_NM CMAKE_OBJCOPY CMAKE_OSX_DEPLOYMENT_TARGET)
    string(APPEND text "set(${variable} [==[${${variable}}]==])\n")
  endforeach()
  file(WRITE "${settings}" "${text}")

  # Cargo knows when there is nothing to do. Every configuration links the one optimised build.
  get_property(modules GLOBAL PROPERTY COCOS_RS_MODULE_DIR)
  if(NOT TARGET ${name}_cargo)
    add_custom_target(${name}_cargo
      COMMAND "${CMAKE_COMMAND}" "-DSETTINGS=${settings}" -P "${modules}/CocosRsBuild.cmake"
      BYPRODUCTS "${archive}" COMMENT "Building the Rust library ${name}" VERBATIM)
  endif()
  if(NOT TARGET cocos_rs::archive)
    _cocos_rs_import("${archive}" "${root}/include")
  endif()
  set_property(TARGET cocos_rs::archive PROPERTY IMPORTED_LOCATION "${archive}")
  add_dependencies(cocos_rs::archive ${name}_cargo)
endfunction()

function(_cocos_rs_crate_name cargo package name_out)
  execute_process(COMMAND "${cargo}" read-manifest --manifest-path "${package}/Cargo.toml"
    OUTPUT_VARIABLE manifest ERROR_VARIABLE complaint)
  if(NOT manifest MATCHES "\"crate_types\":\\[[^]]*lib\"[^]]*\\],\"name\":\"([^\"]+)\"")
    message(FATAL_ERROR "cocos_rs_attach: CRATE ${package} is not the folder of a library crate.\n${complaint}")
  endif()
  string(REPLACE "-" "_" name "${CMAKE_MATCH_1}")
  if(NOT manifest MATCHES "\"name\":\"cocos-rs\"")
    message(FATAL_ERROR "cocos_rs_attach: CRATE ${package} does not depend on cocos-rs. Add it to its Cargo.toml.")
  endif()
  set(${name_out} "${name}" PARENT_SCOPE)
endfunction()

function(_cocos_rs_require_std cargo package triples)
  get_filename_component(tools "${cargo}" DIRECTORY)
  foreach(triple IN LISTS triples)
    execute_process(COMMAND "${tools}/rustc" --print target-libdir --target ${triple}
      WORKING_DIRECTORY "${package}" OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    if(libraries AND NOT EXISTS "${libraries}" AND NOT DEFINED ENV{RUSTC} AND NOT DEFINED ENV{CARGO_UNSTABLE_BUILD_STD})
      message(FATAL_ERROR "cocos-rs: Rust's library for ${triple} is not installed. Run `rustup target add ${triple}`.")
    endif()
  endforeach()
endfunction()
