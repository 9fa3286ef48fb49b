// The C++ side of Rust's `Node` in a cxx bridge. docs/gameplay.md has an example.
#pragma once

#include <stdexcept>
#include <typeinfo>

#include "cocos_rs_extras.h"
#include "rust/cxx.h"

// Some releases give these a constructor that only copies.
namespace rust {
template <>
struct IsRelocatable<cocos2d::Vec2> : std::true_type {};
template <>
struct IsRelocatable<cocos2d::Size> : std::true_type {};
}  // namespace rust

namespace ccrs {

// A weak handle, which converts from and to a node's pointer. That is null once the node is freed.
class RustNode {
public:
    RustNode(cocos2d::Node* node = nullptr) : _stage{UINT32_MAX, 0}, _id(idOfNode(node)) {}
    cocos2d::Node* get() const { return _stage[0] == UINT32_MAX && _stage[1] == 0 ? nodeWithId(_id) : nullptr; }
    operator cocos2d::Node*() const { return get(); }
    cocos2d::Node* operator->() const { return get(); }

private:
    // These two numbers stand for the attached game.
    uint32_t _stage[2];
    uint64_t _id;
};

// A node as one of the game's classes. The node then lives until the end of the frame at least.
template <class Class>
Class& cast(RustNode& node) {
    Class* object = dynamic_cast<Class*>(node.get());
    if (!object) throw std::invalid_argument(std::string("the node is freed, or is no ") + typeid(Class).name());
    node->retain(), node->autorelease();
    return *object;
}

// Calls a class's `create`, and makes `node` stand for the new node. That is autoreleased, so add it in this frame.
template <class Class, class... Arguments>
Class& create(RustNode& node, Arguments... arguments) {
    Class* object = Class::create(std::forward<Arguments>(arguments)...);
    if (!object) throw std::runtime_error(std::string("`create` has failed for ") + typeid(Class).name());
    return node = RustNode(object), *object;
}

// A singleton that has a `getInstance`. cxx lends an object only for as long as an argument, which may be any node.
template <class Class>
Class& instance(RustNode&) {
    Class* object = Class::getInstance();
    if (!object) throw std::logic_error(std::string("there is no instance of ") + typeid(Class).name());
    return *object;
}

}  // namespace ccrs
