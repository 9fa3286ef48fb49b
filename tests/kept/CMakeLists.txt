# A game on the stand-in engine, for scripts/check-kept --stand-in.
cmake_minimum_required(VERSION 3.16)
project(game CXX)
set(CMAKE_CXX_STANDARD 11)
add_subdirectory(cocos2d/cocos)

set(COCOS_RS_SCENARIO_RELEASES stand-in.txt)
set(COCOS_RS_SCENARIO_MAIN cocos2d/cocos/main.cpp)
include("${COCOS_RS_SOURCE}/cpp_harness/scenarios.cmake")

# The stand-in's own C++ for the units that are kept. It needs what the copies before it declare, so they are one unit.
file(GLOB kept cocos2d/cocos/kept/*.cpp)
target_sources(cocos2d PRIVATE ${kept})
set_target_properties(cocos2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# It has none for ActionTimeline, which stays in C++ with the units that it rests on.
if(COCOS_RS_SCENARIO_KEEP AND NOT COCOS_RS_SCENARIO_KEEP STREQUAL nothing)
  set_property(SOURCE "${COCOS_RS_SOURCE}/cpp_harness/scenarios/mixed.cpp" PROPERTY COMPILE_DEFINITIONS STANDIN_LACKS_TIMELINE)
endif()
