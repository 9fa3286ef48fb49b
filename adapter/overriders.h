// Which function a virtual call on an object would reach.
#pragma once

#include <cstdint>
#include <cstring>

#if defined(__GXX_ABI_VERSION) && !defined(_MSC_VER) && !defined(__wasm__) && !defined(__arm64e__)
#define CCRS_READS_VTABLES 1

namespace ccrs_adapter {

// In the Itanium ABI, a pointer to a virtual function begins with its offset in the vtable, plus 1 except on ARM.
template <class Function>
const void* overrider(const void* object, Function function) {
    uintptr_t offset;
    const char* vtable;
    const void* address;
    memcpy(&offset, &function, sizeof offset);
    memcpy(&vtable, object, sizeof vtable);
    memcpy(&address, vtable + (offset & ~uintptr_t(1)), sizeof address);
    return address;
}

// As much of an object of the class as `overrider` reads. The first call makes and frees one, for its vtable.
template <class Class>
const void* plainObject() {
    struct Plain : Class {
        Plain() {}
    };
    static const void* const vtable = [] {
        const Plain plain;
        const void* found;
        memcpy(&found, static_cast<const void*>(&plain), sizeof found);
        return found;
    }();
    return &vtable;
}

}  // namespace ccrs_adapter
#else
#define CCRS_READS_VTABLES 0
#endif
