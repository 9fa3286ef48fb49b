# The stand-in's cocos/CMakeLists.txt.
file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" 2d/CCAction*.cpp 2d/CCComponentContainer.cpp
  2d/CCTransition.cpp 2d/CCTweenFunction.cpp)
add_library(cocos2d engine.cpp 2d/CCNode.cpp 2d/CCProtectedNode.cpp base/CCDirector.cpp base/CCEventDispatcher.cpp
  base/CCScheduler.cpp editor-support/cocostudio/ActionTimeline/CCActionTimeline.cpp renderer/CCRenderer.cpp ${sources})
set_source_files_properties(engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(cocos2d PUBLIC .)
if(MSVC)
  target_compile_options(cocos2d PRIVATE /W4 /WX)
else()
  target_compile_options(cocos2d PRIVATE -Wall -Wextra -Werror)
  # Android's arm64 keeps clang's default, and is compared with the fused original.
  if(NOT ANDROID_ABI STREQUAL "arm64-v8a")
    target_compile_options(cocos2d PUBLIC -ffp-contract=off)
  endif()
endif()
if(APPLE)
  # The engine's headers bring it in on Apple's systems, and it has a Size and a Rect of its own.
  target_compile_options(cocos2d PRIVATE -include MacTypes.h)
endif()
