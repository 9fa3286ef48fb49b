# A game on the stand-in engine, for scripts/check-compare.
cmake_minimum_required(VERSION 3.15)
project(game CXX)
set(CMAKE_CXX_STANDARD 11)
add_compile_definitions(STANDIN_HAS_LOADER)
add_subdirectory(cocos2d/cocos)

include("${COCOS_RS_SOURCE}/cmake/CocosRs.cmake")
cocos_rs_attach(cocos2d STRICT RELEASES stand-in.txt)

add_executable(game game.cpp desktop.cpp loader.cpp)
target_compile_options(game PRIVATE -Wall -Wextra -Werror -ffp-contract=off)
set_source_files_properties(desktop.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_include_directories(game PRIVATE cocos2d/cocos "${COCOS_RS_SOURCE}/include")
# The probe sees only the calls that go from one object file to another.
set_target_properties(game PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
get_target_property(attached cocos2d COCOS_RS_ATTACHED)
if(attached)
  target_link_libraries(game cocos2d)
else()
  # The stand-in has no actions of its own, so the build without cocos-rs borrows the first build's engine, and
  # turns its corrections off.
  target_compile_definitions(game PRIVATE UNATTACHED)
  target_link_libraries(game "${FIRST_BUILD}/cocos2d/cocos/libcocos2d.a" "${FIRST_BUILD}/cocos-rs/lib/libcocos_rs.a"
    pthread)
endif()

cocos_rs_compare(game)
