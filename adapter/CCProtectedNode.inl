// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "matrices.h"
#include "tree_table.h"

namespace cocos2d {

#if CCRS_MOVES_ProtectedChildren
void ProtectedNode::addProtectedChild(Node* child) {
    if (ccrs_adapter::isGiven(ccrs_adapter::in(this), child)) addProtectedChild(child, child->getLocalZOrder(), child->getTag());
}
void ProtectedNode::addProtectedChild(Node* child, int z) {
    if (ccrs_adapter::isGiven(ccrs_adapter::in(this), child)) addProtectedChild(child, z, child->getTag());
}
void ProtectedNode::addProtectedChild(Node* child, int z, int tag) {
    ccrs_adapter::addChild(ccrs_adapter::in(this), ccrs_adapter::ChildList::Protected, child, {z, tag, nullptr});
}
void ProtectedNode::removeProtectedChild(Node* child, bool cleanup) {
    ccrs_adapter::ccrs_engine_tree_remove(ccrs_adapter::in(this), ccrs_adapter::ChildList::Protected, child, cleanup);
}
void ProtectedNode::removeAllProtectedChildrenWithCleanup(bool cleanup) {
    ccrs_adapter::ccrs_engine_tree_remove_all(ccrs_adapter::in(this), ccrs_adapter::ChildList::Protected, cleanup);
}
void ProtectedNode::onEnter() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::in(this), ccrs_adapter::Lifecycle::Enter, ccrs_adapter::passAsNode);
}
void ProtectedNode::onEnterTransitionDidFinish() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::in(this), ccrs_adapter::Lifecycle::EnterFinished, ccrs_adapter::passAsNode);
}
void ProtectedNode::onExitTransitionDidStart() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::in(this), ccrs_adapter::Lifecycle::ExitStarted, ccrs_adapter::passAsNode);
}
void ProtectedNode::onExit() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::in(this), ccrs_adapter::Lifecycle::Exit, ccrs_adapter::passAsNode);
}
void ProtectedNode::cleanup() {
    ccrs_adapter::ccrs_engine_tree_pass_protected(ccrs_adapter::in(this), ccrs_adapter::Lifecycle::Cleanup, ccrs_adapter::passAsNode);
}
#endif

#if CCRS_MOVES_ProtectedVisit && !CCRS_ANCHOR_IS_SCALED_FIRST
void ProtectedNode::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t flags) {
    ccrs_adapter::ccrs_engine_visit(ccrs_adapter::in(this), renderer, ccrs_adapter::cell(parentTransform), flags, true);
}
#endif

}  // namespace cocos2d
