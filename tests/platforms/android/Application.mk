# As in the engine's templates. A later NDK raises the API to its own lowest.
APP_PLATFORM := android-16
APP_STL := c++_static
APP_CPPFLAGS := -std=c++11 -frtti -fexceptions -fsigned-char -O0
APP_LDFLAGS := -latomic
