# Adds the scenarios to a game's build, for scripts/check-kept. Include it where cocos_rs_attach() would stand.
#
#   COCOS_RS_SCENARIO_ENGINE   the engine's target
#   COCOS_RS_SCENARIO_KEEP     the units to keep in C++, `nothing`, or `everything` for the original engine

set(COCOS_RS_SCENARIO_ENGINE cocos2d CACHE STRING "The engine's target")
set(COCOS_RS_SCENARIO_KEEP nothing CACHE STRING "The units to keep in C++, `nothing` or `everything`")

include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CocosRs.cmake")
# The traces are compared with the original's, faults included.
if(COCOS_RS_SCENARIO_KEEP STREQUAL "nothing")
  cocos_rs_attach(${COCOS_RS_SCENARIO_ENGINE} EXACT)
elseif(NOT COCOS_RS_SCENARIO_KEEP STREQUAL "everything")
  cocos_rs_attach(${COCOS_RS_SCENARIO_ENGINE} EXACT KEEP ${COCOS_RS_SCENARIO_KEEP})
endif()

foreach(scenario actions scenes mixed bench frame_bench)
  add_executable(ccrs_${scenario} EXCLUDE_FROM_ALL
    "${CMAKE_CURRENT_LIST_DIR}/scenarios/${scenario}.cpp" "${CMAKE_CURRENT_LIST_DIR}/real_main.cpp")
  target_link_libraries(ccrs_${scenario} ${COCOS_RS_SCENARIO_ENGINE})
  # With the same flags whether attached or not, a scenario is compiled once.
  target_include_directories(ccrs_${scenario} PRIVATE "${CMAKE_CURRENT_LIST_DIR}/../include")
  set_target_properties(ccrs_${scenario} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/ccrs-scenarios")
endforeach()
