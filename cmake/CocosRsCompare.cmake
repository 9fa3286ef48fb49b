# cocos_rs_compare(<game>)
#
# Adds two targets that no default build includes, and leaves <game> as it is. docs/comparing.md says how to use them.
#
#   <game>_probed    links the game's own objects with the probe, as <game>-compare/probed
#   <game>_compare   also builds the project again without cocos-rs, as <game>-compare/original

# Only that second build has this variable. It names the first one's folder.
if(COCOS_RS_ORIGINAL_OF)
  function(cocos_rs_attach target)
    _cocos_rs_find_engine("${target}" target cocos)
    if(EXISTS "${cocos}/axmolver.h.in")
      get_property(root GLOBAL PROPERTY COCOS_RS_ROOT)
      set(files SOURCE "${cocos}/2d/ActionManager.cpp" "${cocos}/base/Scheduler.cpp" TARGET_DIRECTORY ${target})
      set_property(${files} APPEND PROPERTY COMPILE_OPTIONS -include "${root}/tools/replay_probe/ordered_maps.h")
      set_property(${files} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
      set_property(${files} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endfunction()
endif()

function(cocos_rs_compare game)
  _cocos_rs_require_comparable("${game}" "${ARGN}")
  if(COCOS_RS_ORIGINAL_OF)
    # With a name of its own it cannot replace the shipped program, wherever the project puts that.
    set_property(TARGET ${game} PROPERTY OUTPUT_NAME ${game}_original)
    _cocos_rs_add_probe(${game} "${COCOS_RS_ORIGINAL_OF}/${game}-compare/original")
    return()
  endif()

  set(folder "${CMAKE_BINARY_DIR}/${game}-compare")
  add_executable(${game}_probed EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${game}>)
  set_property(TARGET ${game}_probed PROPERTY COCOS_RS_HAS_CRATE_OBJECTS TRUE)
  # It lies beside the game, whose build puts the resources there.
  add_dependencies(${game}_probed ${game})
  set(properties BUILD_RPATH COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_FLAGS COMPILE_OPTIONS CXX_EXTENSIONS
    CXX_STANDARD ENABLE_EXPORTS INCLUDE_DIRECTORIES INTERPROCEDURAL_OPTIMIZATION LINK_DIRECTORIES LINK_FLAGS
    LINK_LIBRARIES LINK_OPTIONS POSITION_INDEPENDENT_CODE RUNTIME_OUTPUT_DIRECTORY)
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER ${configuration} configuration)
    list(APPEND properties LINK_FLAGS_${configuration} RUNTIME_OUTPUT_DIRECTORY_${configuration})
  endforeach()
  foreach(property IN LISTS properties)
    get_property(value TARGET ${game} PROPERTY ${property})
    if(NOT "${value}" STREQUAL "")
      set_property(TARGET ${game}_probed PROPERTY ${property} "${value}")
    endif()
  endforeach()
  _cocos_rs_add_probe(${game}_probed "${folder}/probed")
  _cocos_rs_probe_library(${game}_probed)
  _cocos_rs_tool(tool)
  file(CREATE_LINK "${tool}" "${folder}/cocos-rs" SYMBOLIC)

  set(second "${CMAKE_BINARY_DIR}/cocos-rs/original")
  _cocos_rs_write_settings("${second}-settings.cmake")
  add_custom_target(${game}_compare
    COMMAND "${CMAKE_COMMAND}" -G "${CMAKE_GENERATOR}" -C "${second}-settings.cmake" -S "${CMAKE_SOURCE_DIR}" -B "${second}"
    COMMAND "${CMAKE_COMMAND}" --build "${second}" --target ${game} --config "$<CONFIG>"
    COMMENT "Building ${game} without cocos-rs" USES_TERMINAL VERBATIM)
  add_dependencies(${game}_compare ${game}_probed)
endfunction()

function(_cocos_rs_require_comparable game rest)
  if(CMAKE_VERSION VERSION_LESS 3.15)
    message(FATAL_ERROR "cocos_rs_compare needs CMake 3.15 or later, and this is ${CMAKE_VERSION}.")
  elseif(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(FATAL_ERROR "cocos_rs_compare works on desktop Linux, and this build is for ${CMAKE_SYSTEM_NAME}. "
      "Call it inside if(LINUX).")
  elseif(NOT TARGET "${game}" OR NOT rest STREQUAL "")
    message(FATAL_ERROR "cocos_rs_compare takes the game's target, and was given `${game}` `${rest}`. "
      "Call it at the end of the CMakeLists.txt that has the game's add_executable().")
  endif()
  get_target_property(type ${game} TYPE)
  get_target_property(directory ${game} BINARY_DIR)
  if(NOT type STREQUAL "EXECUTABLE" OR NOT directory STREQUAL CMAKE_CURRENT_BINARY_DIR)
    message(FATAL_ERROR "cocos_rs_compare: `${game}` is not a program of this CMakeLists.txt. Name the game's target, "
      "at the end of the file that has its add_executable().")
  endif()
  foreach(engine cocos2d axmol)
    if(TARGET ${engine})
      get_target_property(type ${engine} TYPE)
    endif()
    if(type STREQUAL "SHARED_LIBRARY")
      message(FATAL_ERROR "cocos_rs_compare: the probe cannot see into a shared engine. Set BUILD_SHARED_LIBS to OFF.")
    endif()
  endforeach()
endfunction()

function(_cocos_rs_add_probe target link)
  get_property(root GLOBAL PROPERTY COCOS_RS_ROOT)
  file(GLOB sources "${root}/tools/replay_probe/*.cpp")
  set_property(TARGET ${target} APPEND PROPERTY SOURCES ${sources})
  set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

  string(CONCAT add_image_async _ZN7cocos2d12TextureCache13addImageAsyncERKNSt7__cxx1112basic_stringIc
    St11char_traitsIcESaIcEEERKSt8functionIFvPNS_9Texture2DEEE)
  string(CONCAT axmol_add_image_async _ZN2ax12TextureCache13addImageAsyncESt17basic_string_viewIcSt11char_traitsIcEE
    RKSt8functionIFvPNS_9Texture2DEEE)
  set(wrapped clock_gettime gettimeofday usleep nanosleep
    _ZN7cocos2d3Ref11autoreleaseEv ${add_image_async} ${add_image_async}S8_
    _ZN2ax6Object11autoreleaseEv ${axmol_add_image_async} ${axmol_add_image_async}S4_
    _ZNSt6chrono3_V212steady_clock3nowEv _ZNSt6chrono3_V212system_clock3nowEv _ZNSt13random_device9_M_getvalEv
    _ZNSt3__16chrono12steady_clock3nowEv _ZNSt3__16chrono12system_clock3nowEv _ZNSt3__113random_deviceclEv
    glfwPollEvents glfwSwapBuffers glfwWindowShouldClose glfwGetKey glfwGetMouseButton glfwGetCursorPos
    glfwGetFramebufferSize malloc realloc posix_memalign aligned_alloc)
  # Each form of operator new, for both sizes of size_t.
  foreach(new _Znwm _Znam _Znwj _Znaj)
    list(APPEND wrapped ${new} ${new}RKSt9nothrow_t ${new}St11align_val_t ${new}St11align_val_tRKSt9nothrow_t)
  endforeach()
  foreach(input Key Char MouseButton CursorPos Scroll WindowPos WindowSize FramebufferSize WindowIconify WindowFocus
                WindowClose)
    list(APPEND wrapped glfwSet${input}Callback)
  endforeach()
  list(TRANSFORM wrapped PREPEND "LINKER:--wrap=")
  set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS ${wrapped})
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${CMAKE_DL_LIBS})

  get_filename_component(folder "${link}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_FILE:${target}>" "${link}" VERBATIM)
endfunction()

# Lets the probe see cocos-rs if the engine is attached. Generator expressions also notice a later cocos_rs_attach().
function(_cocos_rs_probe_library target)
  set(folder "$<$<TARGET_EXISTS:cocos_rs::archive>:$<TARGET_PROPERTY:cocos_rs::archive,COCOS_RS_WRITTEN_FOLDER>>")
  set(attached "$<BOOL:${folder}>")
  set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES "${folder}")
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_DEFINITIONS "$<${attached}:CCRS_PROBE_ATTACHED>")
  set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS
    "$<${attached}:LINKER:--wrap=ccrs_engine_attach>" "$<${attached}:LINKER:--wrap=ccrs_set_corrections>")
endfunction()

# The second build gets this one's compilers, flags and options, but none of its places to write.
function(_cocos_rs_write_settings file)
  set(text "set(COCOS_RS_ORIGINAL_OF [==[${CMAKE_BINARY_DIR}]==] CACHE INTERNAL \"\")\n")
  get_cmake_property(names CACHE_VARIABLES)
  foreach(name IN LISTS names)
    get_property(type CACHE "${name}" PROPERTY TYPE)
    get_property(value CACHE "${name}" PROPERTY VALUE)
    if(NOT type MATCHES "INTERNAL|STATIC" AND NOT name MATCHES "_OUTPUT_(DIRECTORY|PATH)|^FETCHCONTENT_BASE_DIR$")
      string(REPLACE UNINITIALIZED STRING type ${type})
      string(APPEND text "set([==[${name}]==] [==[${value}]==] CACHE ${type} \"\" FORCE)\n")
    endif()
  endforeach()
  file(WRITE "${file}" "${text}")
endfunction()
