// Included before every file, as the engine's precompiled header is.
#pragma once

// MinGW would compute powf and others in double everywhere.
#define __CRT__NO_INLINE
#ifdef _M_IX86
#define _X86_ 1
#endif
#include <windows.h>

// What libc++ expects of Microsoft's C headers, and MinGW's lack.
template <class T>
bool isnan(T value) {
    return __builtin_isnan(value);
}
template <class T>
bool isinf(T value) {
    return __builtin_isinf(value);
}
template <class T>
bool isfinite(T value) {
    return __builtin_isfinite(value);
}
extern "C" int ___mb_cur_max_l_func(_locale_t);
extern "C" float _strtof_l(const char*, char**, _locale_t);
extern "C" long double _strtold_l(const char*, char**, _locale_t);

// On 32-bit x86, Microsoft's headers compute these in double, as Rust does there.
#ifdef _M_IX86
#define CCRS_THROUGH_DOUBLE(name)   \
    extern "C" double name(double); \
    extern "C" inline float name##f(float x) { return static_cast<float>(name(x)); }
CCRS_THROUGH_DOUBLE(sin)
CCRS_THROUGH_DOUBLE(cos)
CCRS_THROUGH_DOUBLE(tan)
CCRS_THROUGH_DOUBLE(asin)
CCRS_THROUGH_DOUBLE(acos)
extern "C" double pow(double, double);
extern "C" inline float powf(float x, float y) { return static_cast<float>(pow(x, y)); }
#endif
