# The stand-in's cocos/CMakeLists.txt.
file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" 2d/CCAction*.cpp 2d/CCTransition.cpp 2d/CCTweenFunction.cpp)
add_library(cocos2d engine.cpp base/CCDirector.cpp ${sources})
target_include_directories(cocos2d PUBLIC .)
target_compile_options(cocos2d PUBLIC -ffp-contract=off PRIVATE -Wall -Wextra -Werror)
