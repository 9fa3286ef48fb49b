# On its own, this builds and installs cocos-rs. Inside another project, through FetchContent or add_subdirectory(),
# it only defines cocos_rs_attach() and cocos_rs::cocos_rs.

cmake_minimum_required(VERSION 3.10...3.25)
file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(cocos_rs VERSION ${version} LANGUAGES C)

include(cmake/CocosRs.cmake)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  _cocos_rs_define_library("" "")
  return()
endif()
set(COCOS_RS_CRATE "" CACHE PATH "A game's crate, to install as the static library for a build without CMake")
_cocos_rs_define_library("${COCOS_RS_CRATE}" "")
get_target_property(triples cocos_rs::archive COCOS_RS_TARGETS)
_cocos_rs_deployment_target("" deployment_target)
_cocos_rs_report_lowest_system("${triples}" "${deployment_target}")

# The libraries go to lib/ everywhere, so that Android.mk and the docs can name one place.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "The folder for libraries, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/cocos_rs")

get_target_property(archive cocos_rs::archive IMPORTED_LOCATION)
get_filename_component(archive_name "${archive}" NAME)
# A crate's library takes the plain one's name, which the projects' files look for.
string(REGEX REPLACE "^.*\\.a$" "libcocos_rs.a" archive_name "${archive_name}")
string(REGEX REPLACE "^.*\\.lib$" "cocos_rs.lib" archive_name "${archive_name}")
add_custom_target(cocos_rs_library ALL)
add_dependencies(cocos_rs_library cocos_rs::archive)
install(FILES "${archive}" DESTINATION "${CMAKE_INSTALL_LIBDIR}" RENAME "${archive_name}")

option(COCOS_RS_SHARED "Also build the shared library" ON)
if(COCOS_RS_SHARED AND COCOS_RS_CRATE)
  message(FATAL_ERROR "COCOS_RS_CRATE gives only a static library: add -DCOCOS_RS_SHARED=OFF.")
elseif(COCOS_RS_SHARED)
  include(cmake/shared.cmake)
endif()

_cocos_rs_tool(tool)
get_filename_component(tool_name "${tool}" NAME)
install(PROGRAMS "${tool}" DESTINATION "${CMAKE_INSTALL_BINDIR}")
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY bindings/lua/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" FILES_MATCHING PATTERN *.h)
install(FILES bindings/lua/ccrs.lua DESTINATION "${CMAKE_INSTALL_DATADIR}/cocos_rs/lua")
install(DIRECTORY tools DESTINATION "${CMAKE_INSTALL_DATADIR}/cocos_rs")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")

configure_package_config_file(cmake/cocos_rsConfig.cmake.in cocos_rsConfig.cmake INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_DATADIR CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(cocos_rsConfigVersion.cmake COMPATIBILITY SameMajorVersion)
file(GLOB modules cmake/CocosRs*.cmake)
install(FILES ${modules} "${PROJECT_BINARY_DIR}/cocos_rsConfig.cmake" "${PROJECT_BINARY_DIR}/cocos_rsConfigVersion.cmake"
  DESTINATION "${package_dir}")

# The .pc file finds the prefix from its own place, because `cmake --install --prefix` chooses it later.
file(RELATIVE_PATH prefix_from_pc "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH relative_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH relative_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
_cocos_rs_system_libraries(libraries)
string(REGEX REPLACE "([^;]+);?" "-l\\1 " system_flags "${libraries}")
_cocos_rs_link_flags(link_flags)
configure_file(cmake/cocos_rs.pc.in cocos_rs.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/cocos_rs.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
