// The engine's everyday macros, its log, and the standard headers that come with any of its own.
#pragma once

#include <sys/types.h>

#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <memory>
#include <new>
#include <string>
#include <vector>

#include "base/ccConfig.h"

#define NS_CC_BEGIN namespace cocos2d {
#define NS_CC_END }
#define USING_NS_CC using namespace cocos2d
#define CC_DLL
#define CC_DEPRECATED_ATTRIBUTE __attribute__((deprecated))
#define CC_REQUIRES_NULL_TERMINATION __attribute__((sentinel))
#define CC_UNUSED_PARAM(name) (void)name
#define CC_DISALLOW_COPY_AND_ASSIGN(Class) \
    Class(const Class&) = delete;          \
    Class& operator=(const Class&) = delete

#define CC_ASSERT(condition) assert(condition)
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
// A script engine may raise an error of its own, in place of the abort.
void offerAssertionToScript(const char* message);
#define CCASSERT(condition, message) ((condition) ? void() : (offerAssertionToScript(message), assert(!(message))))
#define CCLOG(...) cocos2d::log(__VA_ARGS__)
#else
#define CCASSERT(condition, message)
#define CCLOG(...) ((void)0)
#endif
#define CCLOGERROR CCLOG
#define CCLOGWARN CCLOG
#define CCLOGINFO(...) ((void)0)

#define CC_SAFE_RETAIN(p) ((p) ? (p)->retain() : void())
#define CC_SAFE_RELEASE(p) ((p) ? (p)->release() : void())
#define CC_SAFE_RELEASE_NULL(p) ((void)(CC_SAFE_RELEASE(p), (p) = nullptr))
#define CC_SAFE_DELETE(p) ((void)(delete (p), (p) = nullptr))
#define CC_BREAK_IF(condition) \
    if (condition) break

#define CC_CALLBACK_0(method, self, ...) std::bind(&method, self, ##__VA_ARGS__)
#define CC_CALLBACK_1(method, self, ...) std::bind(&method, self, std::placeholders::_1, ##__VA_ARGS__)
#define CC_CALLBACK_2(method, self, ...) \
    std::bind(&method, self, std::placeholders::_1, std::placeholders::_2, ##__VA_ARGS__)

#define CREATE_FUNC(Class)                                     \
    static Class* create() {                                   \
        Class* made = new Class();                             \
        return cocos2d::standin::pooledIf(made, made->init()); \
    }

#define CC_DEGREES_TO_RADIANS(angle) ((angle) * 0.01745329252f)
#define CC_RADIANS_TO_DEGREES(angle) ((angle) * 57.29577951f)
#define CC_REPEAT_FOREVER (UINT_MAX - 1)
#define CC_INVALID_INDEX (-1)
#ifndef MIN
#define MIN(a, b) (((a) > (b)) ? (b) : (a))
#define MAX(a, b) (((a) < (b)) ? (b) : (a))
#endif

namespace cocos2d {

// Writes one line to standard output.
void log(const char* format, ...) __attribute__((format(printf, 1, 2)));

namespace StringUtils {
std::string format(const char* format, ...) __attribute__((format(printf, 1, 2)));
}

namespace standin {

template <class T>
T* pooled(T* object) {
    object->autorelease();
    return object;
}

// The end of every `create`: the object if its init succeeded, else null.
template <class T>
T* pooledIf(T* object, bool initialised) {
    if (initialised) return pooled(object);
    object->release();
    return nullptr;
}

template <class T, class... Args>
T* createTimed(Args&&... args) {
    T* made = new T();
    return pooledIf(made, made->initWithDuration(std::forward<Args>(args)...));
}

// Points a retaining field at another object.
template <class T>
void assign(T*& field, T* object) {
    if (field == object) return;
    CC_SAFE_RETAIN(object);
    CC_SAFE_RELEASE(field);
    field = object;
}

}  // namespace standin
}  // namespace cocos2d
