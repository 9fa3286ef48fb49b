# Adds the scenarios to a game's build, for scripts/check-kept. Include it where cocos_rs_attach() would stand.
#
#   COCOS_RS_SCENARIO_ENGINE     the engine's target
#   COCOS_RS_SCENARIO_KEEP       the units to keep in C++, `nothing`, or `everything` for the original engine
#   COCOS_RS_SCENARIO_RELEASES   release files, as RELEASES takes them
#   COCOS_RS_SCENARIO_MAIN       a `main` to use in place of real_main.cpp

set(COCOS_RS_SCENARIO_ENGINE cocos2d CACHE STRING "The engine's target")
set(COCOS_RS_SCENARIO_KEEP nothing CACHE STRING "The units to keep in C++, `nothing` or `everything`")

include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CocosRs.cmake")
# The traces are compared with the original's, faults included.
set(ccrs_options EXACT)
if(COCOS_RS_SCENARIO_RELEASES)
  list(APPEND ccrs_options RELEASES ${COCOS_RS_SCENARIO_RELEASES})
endif()
if(COCOS_RS_SCENARIO_KEEP STREQUAL "nothing")
  cocos_rs_attach(${COCOS_RS_SCENARIO_ENGINE} ${ccrs_options})
elseif(NOT COCOS_RS_SCENARIO_KEEP STREQUAL "everything")
  cocos_rs_attach(${COCOS_RS_SCENARIO_ENGINE} ${ccrs_options} KEEP ${COCOS_RS_SCENARIO_KEEP})
endif()

if(NOT COCOS_RS_SCENARIO_MAIN)
  set(COCOS_RS_SCENARIO_MAIN "${CMAKE_CURRENT_LIST_DIR}/real_main.cpp")
endif()
foreach(scenario actions scenes scheduler tree events mixed bench frame_bench event_bench)
  add_executable(ccrs_${scenario} EXCLUDE_FROM_ALL
    "${CMAKE_CURRENT_LIST_DIR}/scenarios/${scenario}.cpp" "${COCOS_RS_SCENARIO_MAIN}")
  target_link_libraries(ccrs_${scenario} ${COCOS_RS_SCENARIO_ENGINE})
  # With the same flags whether attached or not, a scenario is compiled once.
  target_include_directories(ccrs_${scenario} PRIVATE "${CMAKE_CURRENT_LIST_DIR}/../include")
  set_target_properties(ccrs_${scenario} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/ccrs-scenarios")
endforeach()
