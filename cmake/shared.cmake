# The shared library. It is linked from the static one, so the toolchain's linker is all that a cross build needs.

file(GENERATE OUTPUT empty.c CONTENT "typedef int ccrs_empty;\n")
add_library(shared SHARED "${PROJECT_BINARY_DIR}/empty.c")
_cocos_rs_apple_architectures(architectures left_out)
if(left_out)
  set_property(TARGET shared PROPERTY OSX_ARCHITECTURES "${architectures}")
endif()

# Naming the header's functions makes the linker take them from the archive.
file(READ include/cocos_rs.h header)
string(REGEX REPLACE "\n *(/?\\*|//)[^\n]*" "" header "${header}")
string(REGEX MATCHALL "ccrs_[a-z0-9_]+\\(" functions "${header}")
string(REPLACE "(" "" functions "${functions}")
list(REMOVE_DUPLICATES functions)
set(exports "${PROJECT_BINARY_DIR}/exports.def")
if(WIN32)
  string(REPLACE ";" "\n" lines "EXPORTS;${functions};")
  target_sources(shared PRIVATE "${exports}")
  # MSVC's import library must not take the static library's name.
  set_target_properties(shared PROPERTIES PREFIX "" ARCHIVE_OUTPUT_NAME cocos_rs.dll)
elseif(APPLE)
  string(REGEX REPLACE "([^;]+);?" "_\\1\n" lines "${functions}")
  set_property(TARGET shared PROPERTY LINK_FLAGS "-Wl,-dead_strip -exported_symbols_list \"${exports}\"")
else()
  string(REGEX REPLACE "([^;]+);?" "-u \\1\n" lines "${functions}")
  set_property(TARGET shared PROPERTY LINK_FLAGS "-Wl,--gc-sections,--no-undefined \"@${exports}\"")
endif()
file(GENERATE OUTPUT "${exports}" CONTENT "${lines}")

# Before 1.0, a minor version may break the ABI.
set(abi ${PROJECT_VERSION_MAJOR})
if(abi EQUAL 0)
  set(abi 0.${PROJECT_VERSION_MINOR})
endif()
set_target_properties(shared PROPERTIES OUTPUT_NAME cocos_rs VERSION ${PROJECT_VERSION} SOVERSION ${abi})
target_link_libraries(shared PRIVATE cocos_rs::archive)
target_include_directories(shared INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

install(TARGETS shared EXPORT cocos_rsTargets RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}"
  LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}" ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(EXPORT cocos_rsTargets NAMESPACE cocos_rs:: DESTINATION "${package_dir}")
