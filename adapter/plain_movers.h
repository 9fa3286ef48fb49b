// Tells Rust whose functions a move reaches in a node's class.
#pragma once

#include <array>
#include <typeinfo>

#include "2d/CCSprite.h"
#include "ccrs_adapter.h"
#include "overriders.h"

namespace ccrs_adapter {

#if CCRS_SETTERS_ARE_KNOWN && CCRS_READS_VTABLES
using MoveFunctions = std::array<const void*, 4>;

inline MoveFunctions moveFunctionsOf(const void* node) {
    using cocos2d::Node;
    return {{overrider(node, &Node::getPosition3D), overrider(node, &Node::setPosition3D),
             overrider(node, &Node::setPositionZ), overrider<void (Node::*)(float, float)>(node, &Node::setPosition)}};
}

inline PlainClass plainClassOf(cocos2d::Node* node) {
    static const MoveFunctions ofNode = moveFunctionsOf(plainObject<cocos2d::Node>());
    static const MoveFunctions ofSprite = moveFunctionsOf(plainObject<cocos2d::Sprite>());
    const MoveFunctions own = moveFunctionsOf(node);
    return own == ofNode ? PlainClass::Node : own == ofSprite ? PlainClass::Sprite : PlainClass::Other;
}
#elif CCRS_SETTERS_ARE_KNOWN
inline PlainClass plainClassOf(cocos2d::Node* node) {
    const std::type_info& type = typeid(*node);
    return type == typeid(cocos2d::Node)     ? PlainClass::Node
           : type == typeid(cocos2d::Sprite) ? PlainClass::Sprite
                                             : PlainClass::Other;
}
#else
inline PlainClass plainClassOf(cocos2d::Node*) { return PlainClass::Other; }
#endif

}  // namespace ccrs_adapter
