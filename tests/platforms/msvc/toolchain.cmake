# Clang with Microsoft's ABI and command line, on the headers and libraries of scripts/platforms/windows.sh.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER $ENV{MSVC_DIR}/clang-cl)
set(CMAKE_CXX_COMPILER $ENV{MSVC_DIR}/clang-cl)
set(CMAKE_LINKER $ENV{LLVM}/lld-link CACHE FILEPATH "")
set(CMAKE_AR $ENV{LLVM}/llvm-lib CACHE FILEPATH "")
set(CMAKE_RC_COMPILER $ENV{LLVM}/llvm-rc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_CONFIGURATION Release)

# The prefix header is C++.
string(REGEX REPLACE " /FI.*" "" CMAKE_C_FLAGS_INIT "$ENV{MSVC_FLAGS}")
set(CMAKE_CXX_FLAGS_INIT "$ENV{MSVC_FLAGS}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "$ENV{MSVC_LINK_FLAGS} /entry:mainCRTStartup start.obj")
set(CMAKE_CXX_STANDARD_LIBRARIES "" CACHE STRING "")
