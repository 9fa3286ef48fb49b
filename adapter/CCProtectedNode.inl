// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "tree_table.h"

#include "optional_file.h"

namespace ccrs_adapter {
namespace CCProtectedNode {

CCRS_BEGIN_OFFSETS
CCRS_END_OFFSETS

void placeFields() {
}

Class recognise(cocos2d::Action* action) {
    return static_cast<void>(action), CCRS_CLASS(Foreign);
}

cocos2d::Action* make(const Arguments& arguments, Reader& reader) {
    using namespace cocos2d;
    switch (key(arguments.of.kind, arguments.of.curve)) {
    default: return static_cast<void>(reader), nullptr;
    }
}

CCRS_OPTIONAL_FILE(installTreeCalls())

}  // namespace CCProtectedNode
}  // namespace ccrs_adapter

namespace cocos2d {

#if CCRS_MOVES_ProtectedChildren
void ProtectedNode::addProtectedChild(Node* child) {
    if (ccrs_adapter::ccrs_engine_tree_is_given(ccrs_adapter::after(ccrs_adapter::CCProtectedNode::in(this), child))) addProtectedChild(child, child->getLocalZOrder(), child->getTag());
}
void ProtectedNode::addProtectedChild(Node* child, int z) {
    if (ccrs_adapter::ccrs_engine_tree_is_given(ccrs_adapter::after(ccrs_adapter::CCProtectedNode::in(this), child))) addProtectedChild(child, z, child->getTag());
}
void ProtectedNode::addProtectedChild(Node* child, int z, int tag) {
    ccrs_adapter::addChild(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::ChildList::Protected, child, {z, tag, nullptr});
}
void ProtectedNode::removeProtectedChild(Node* child, bool cleanup) {
    ccrs_adapter::ccrs_engine_tree_remove(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::ChildList::Protected, child, cleanup);
}
void ProtectedNode::removeAllProtectedChildrenWithCleanup(bool cleanup) {
    ccrs_adapter::ccrs_engine_tree_remove_all(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::ChildList::Protected, cleanup);
}
void ProtectedNode::onEnter() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::Lifecycle::Enter, ccrs_adapter::passAsNode);
}
void ProtectedNode::onEnterTransitionDidFinish() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::Lifecycle::EnterFinished, ccrs_adapter::passAsNode);
}
void ProtectedNode::onExitTransitionDidStart() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::Lifecycle::ExitStarted, ccrs_adapter::passAsNode);
}
void ProtectedNode::onExit() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::Lifecycle::Exit, ccrs_adapter::passAsNode);
}
void ProtectedNode::cleanup() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::CCProtectedNode::in(this), ccrs_adapter::Lifecycle::Cleanup, ccrs_adapter::passAsNode);
}
#endif

}  // namespace cocos2d
