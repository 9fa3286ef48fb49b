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

set(CMAKE_CXX_FLAGS_INIT "$ENV{GNU_FLAGS} -D__ANDROID__ -ffunction-sections -fdata-sections")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -L$ENV{BIONIC} -Wl,-rpath,$ENV{BIONIC}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} -Wl,--no-undefined,--fatal-warnings")
# An app finds its libraries in its own folder.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -Wl,--disable-new-dtags,-rpath,${CMAKE_BINARY_DIR}")
