// Lets Rust read a list of children in place.
#pragma once

#include <cstring>

#include "2d/CCNode.h"

namespace ccrs_adapter {

// Where the list at offset `list` has the two pointers between which its children lie, or 0 if
// this library's vector has no such pair.
inline uint32_t childBounds(uint32_t list) {
    using namespace cocos2d;
    struct Sample : Vector<Node*> {
        using Vector<Node*>::_data;
    } sample;
    sample._data.reserve(3), sample._data.resize(2);
    Node** const bounds[] = {sample._data.data(), sample._data.data() + 2};
    const char* bytes = reinterpret_cast<const char*>(static_cast<Vector<Node*>*>(&sample));
    uint32_t found = 0;
    for (uint32_t at = 0; at + sizeof bounds <= sizeof(Vector<Node*>); at += sizeof(void*))
        if (memcmp(bytes + at, bounds, sizeof bounds) == 0) found = list + at;
    sample._data.clear();
    return found;
}

}  // namespace ccrs_adapter
