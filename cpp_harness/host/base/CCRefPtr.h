// A pointer that retains.
#pragma once

#include "base/CCRef.h"

namespace cocos2d {

template <class T>
class RefPtr {
public:
    RefPtr(T* object = nullptr) : _object(object) { CC_SAFE_RETAIN(_object); }
    RefPtr(const RefPtr& other) : RefPtr(other._object) {}
    RefPtr(RefPtr&& other) : _object(other._object) { other._object = nullptr; }
    ~RefPtr() { CC_SAFE_RELEASE(_object); }
    RefPtr& operator=(RefPtr other) {
        swap(other);
        return *this;
    }

    operator T*() const { return _object; }
    T* operator->() const { return _object; }
    T* get() const { return _object; }
    void reset() { *this = nullptr; }
    void swap(RefPtr& other) { std::swap(_object, other._object); }

private:
    T* _object;
};

}  // namespace cocos2d
