# Stands in for the toolchain file of NDK r23 and later. scripts/platforms/android.sh sets the environment.

set(CMAKE_SYSTEM_NAME Android)
# This version stops CMake from looking for an NDK.
set(CMAKE_SYSTEM_VERSION 1)
set(ANDROID TRUE)
set(ANDROID_ABI $ENV{ANDROID_ABI})

set(CMAKE_CXX_COMPILER $ENV{LLVM}/clang++)
set(CMAKE_CXX_COMPILER_TARGET $ENV{GNU_TARGET})
set(CMAKE_AR $ENV{LLVM}/llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB $ENV{LLVM}/llvm-ranlib CACHE FILEPATH "")
# No program has this prefix any more, so CMake 3.10 finds no objcopy and no nm.
set(_CMAKE_TOOLCHAIN_PREFIX none-linux-android-)

set(CMAKE_CXX_FLAGS_INIT "$ENV{GNU_FLAGS} -D__ANDROID__ -g1 -ffunction-sections -fdata-sections")
# An app's libraries lie in one folder, where they are found.
set(folders "$ENV{BIONIC}:${CMAKE_BINARY_DIR}:${CMAKE_BINARY_DIR}/cocos2d/cocos")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -L$ENV{BIONIC} -Wl,--disable-new-dtags,-rpath,${folders}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} -Wl,--no-undefined,--fatal-warnings")
