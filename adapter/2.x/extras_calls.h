// Rust's calls for the extras that 2.x makes in its own way, for ccrs_extras_calls.cpp.
#pragma once

#include "extras_support.h"

namespace ccrs_adapter {

inline void forEachChild(cocos2d::Node* node, Collect collect, void* list) {
    cocos2d::CCArray* children = node->cocos2d::Node::getChildren();
    for (unsigned at = 0; children && at < children->count(); ++at)
        collect(list, static_cast<cocos2d::Node*>(children->objectAtIndex(at)));
}

inline void addOldExtrasCalls(ExtrasCalls& calls) {
    using namespace cocos2d;
    calls.children = [](Node* node, Collect collect, void* list) {
        auto clipping = dynamic_cast<CCClippingNode*>(node);
        return forEachChild(node, collect, list), clipping ? clipping->getStencil() : nullptr;
    };
    // `leaveManager` gives a node that is being deleted a count of 0.
    calls.watchDeletion = [](Node*) {};
    calls.isBeingDeleted = [](Node*) { return false; };
    calls.treePauseChanged = [](bool) {};
    calls.updatesNode = [](GameCall) { return false; };
    calls.locate = [](Action*, Node*, void*, Write, void*) {};
}

}  // namespace ccrs_adapter
