// Node's fields and functions behind sorting and searching its children.
#pragma once

#include <memory>
// With AddressSanitizer, g++ 12 warns wrongly inside this header.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#include <regex>
#pragma GCC diagnostic pop
#else
#include <regex>
#endif

#include "dispatcher_state.h"
#include "tree_table.h"

#if CCRS_MOVES_NodeTree
namespace ccrs_adapter {

inline int zOrderOf(cocos2d::Node* child) {
#if CCRS_Z_ORDER_IS_A_FIELD
    return child->cocos2d::Node::getLocalZOrder();
#else
    return child->getLocalZOrder();
#endif
}

#if !CCRS_ARRIVAL_IS_SET
// What `sortNodes` compares, for the child at `place`. Only Node's own functions can name the fields of its union.
#if !CCRS_Z_ORDER_IS_CACHED
#define CCRS_ORDER_OF(child, place) (void(place), child->_localZOrder * (INT64_C(1) << 32) + child->_orderOfArrival)
#elif CC_64BITS
#define CCRS_ORDER_OF(child, place) (void(place), child->_localZOrderAndArrival)
#else
#define CCRS_ORDER_OF(child, place) (child->_localZOrder * (INT64_C(1) << 32) + static_cast<int64_t>(place))
#endif

template <class Order>
void sortChildren(cocos2d::Node* parent, Order orderOf) {
    std::vector<cocos2d::Node*>& children = elementsOf(parent, ChildList::Own);
    using Key = SortKey<int64_t, cocos2d::Node*>;
    constexpr size_t kFew = 32;
    const size_t count = children.size();
    Key few[kFew];
    const std::unique_ptr<Key[]> many(count > kFew ? new Key[count] : nullptr);
    Key* const keys = many ? many.get() : few;
    for (size_t at = 0; at < count; ++at) keys[at] = {orderOf(children[at], at), children[at]};
    if (count < 2 || ccrs_engine_tree_sort(keys, count)) {
        for (size_t at = 0; at < count; ++at) children[at] = keys[at].child;
    } else {
        cocos2d::Node::sortNodes(listOf(parent, ChildList::Own));
    }
    parent->*CCRS_MEMBER(Node, _reorderChildDirty) = false;
#if !CCRS_SORTING_SPARES_LISTENERS
    (parent->*CCRS_MEMBER(Node, _eventDispatcher)->*CCRS_MEMBER(EventDispatcher, setDirtyForNode))(parent);
#endif
}
#endif

struct Searching {
    const std::function<bool(cocos2d::Node*)>& callback;
    // Made for the first child, since a bad pattern throws only if there is one.
    std::unique_ptr<std::regex> pattern;
};

inline bool search(cocos2d::Node* node, bool wholeTree, const std::string& path,
                   const std::function<bool(cocos2d::Node*)>& callback) {
    using cocos2d::Node;
    Searching searching = {callback, nullptr};
    SearchCalls calls;
    calls.context = &searching;
    calls.matches = [](void* context, Node* child, const uint8_t* text, size_t length) {
        std::unique_ptr<std::regex>& pattern = static_cast<Searching*>(context)->pattern;
        if (!pattern) pattern.reset(new std::regex(std::string(text, text + length)));
        return std::regex_match(child->*CCRS_MEMBER(Node, _name), *pattern);
    };
    calls.isNamed = [](Node* child, const uint8_t* text, size_t length) {
        const std::string& name = child->*CCRS_MEMBER(Node, _name);
        return name.size() == length && memcmp(name.data(), text, length) == 0;
    };
    calls.callBack = [](void* context, Node* child) { return static_cast<Searching*>(context)->callback(child); };
    calls.descend = [](void* context, Node* below, const uint8_t* text, size_t length, bool isWholeTree) {
        const std::function<bool(Node*)> copy = static_cast<Searching*>(context)->callback;
        return search(below, isWholeTree, std::string(text, text + length), copy);
    };
    const ChildList list = CCRS_SEARCH_READS_OWN_LIST ? ChildList::Own : ChildList::Public;
    return ccrs_engine_tree_search(node, list, wholeTree, reinterpret_cast<const uint8_t*>(path.data()), path.size(),
                                   &calls);
}

}  // namespace ccrs_adapter
#endif
