# A project with no engine, which takes the C API from an installed cocos-rs.
cmake_minimum_required(VERSION 3.14)
project(consumer C)
find_package(cocos_rs 0.1 REQUIRED)

add_executable(static program.c)
target_link_libraries(static cocos_rs::cocos_rs)
add_executable(shared program.c)
target_link_libraries(shared cocos_rs::shared)
