// What the log and the inspector call a class or a node.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <typeinfo>
#ifdef __GXX_ABI_VERSION
#include <cxxabi.h>
#endif

#include "2d/CCNode.h"

namespace ccrs_adapter {

inline std::string nameOf(const std::type_info& type) {
    std::string name = type.name();
#ifdef __GXX_ABI_VERSION
    if (char* readable = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr)) name = readable, free(readable);
#endif
    for (const std::string prefix : {"class ", "struct ", "cocos2d::", "(anonymous namespace)::"})
        if (name.compare(0, prefix.size(), prefix) == 0) name.erase(0, prefix.size());
    return name;
}

// Its name, or else its class and address. No virtual function is called, since no game code may run.
inline std::string labelOf(cocos2d::Node* node) {
#if !CCRS_IS_2X
    if (!node->cocos2d::Node::getName().empty()) return std::string(node->cocos2d::Node::getName());
#endif
    char address[32];
    snprintf(address, sizeof address, " %p", static_cast<void*>(node));
    return nameOf(typeid(*node)) + address;
}

}  // namespace ccrs_adapter
