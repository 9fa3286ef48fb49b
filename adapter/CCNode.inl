// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "tree_calls.h"
#include "matrices.h"

namespace cocos2d {

#if CCRS_MOVES_NodeTree
void Node::addChild(Node* child) {
    if (ccrs_adapter::isGiven(ccrs_adapter::in(this), child)) addChild(child, ccrs_adapter::zOrderOf(child), child->_name);
}
void Node::addChild(Node* child, int z) {
    if (ccrs_adapter::isGiven(ccrs_adapter::in(this), child)) addChild(child, z, child->_name);
}
void Node::addChild(Node* child, int z, int tag) {
    addChildHelper(child, z, tag, {}, true);
}
void Node::addChild(Node* child, int z, ccrs_adapter::Text name) {
    addChildHelper(child, z, INVALID_TAG, name, false);
}
void Node::addChildHelper(Node* child, int z, int tag, ccrs_adapter::Text name, bool isTagged) {
    ccrs_adapter::addChild(ccrs_adapter::in(this), ccrs_adapter::ChildList::Own, child, {z, tag, isTagged ? nullptr : &name});
}
void Node::removeChild(Node* child, bool cleanup) {
    ccrs_adapter::ccrs_engine_tree_remove(ccrs_adapter::in(this), ccrs_adapter::ChildList::Own, child, cleanup);
}
void Node::detachChild(Node* child, ssize_t, bool cleanup) {
    ccrs_adapter::ccrs_engine_tree_remove(ccrs_adapter::in(this), ccrs_adapter::ChildList::Own, child, cleanup);
}
void Node::removeAllChildrenWithCleanup(bool cleanup) {
    if (!_children.empty()) ccrs_adapter::ccrs_engine_tree_remove_all(ccrs_adapter::in(this), ccrs_adapter::ChildList::Own, cleanup);
}
void Node::reorderChild(Node* child, int z) {
    if (ccrs_adapter::isGiven(ccrs_adapter::in(this), child)) ccrs_adapter::reorder(this, child, z);
}
#if !CCRS_ARRIVAL_IS_SET
void Node::sortAllChildren() {
    if (_reorderChildDirty) ccrs_adapter::sortChildren(ccrs_adapter::in(this), [](Node* child, size_t place) { return CCRS_ORDER_OF(child, place);
    });
}
#endif
bool Node::doEnumerate(std::string path, std::function<bool(Node*)> callback) const {
    return ccrs_adapter::search(ccrs_adapter::in(this), false, path, callback);
}
bool Node::doEnumerateRecursive(const Node* node, ccrs_adapter::Text path, std::function<bool(Node*)> callback) const {
    return ccrs_adapter::search(ccrs_adapter::after(ccrs_adapter::in(this), node), true, std::string(path), callback);
}
void Node::onEnter() {
    ccrs_adapter::ccrs_engine_tree_enter(ccrs_adapter::in(this), ccrs_adapter::hasHooks(this, ccrs_adapter::Lifecycle::Enter));
}
void Node::onEnterTransitionDidFinish() {
    ccrs_adapter::ccrs_engine_tree_enter_finished(ccrs_adapter::in(this), ccrs_adapter::hasHooks(this, ccrs_adapter::Lifecycle::EnterFinished));
}
void Node::onExitTransitionDidStart() {
    ccrs_adapter::ccrs_engine_tree_exit_started(ccrs_adapter::in(this), ccrs_adapter::hasHooks(this, ccrs_adapter::Lifecycle::ExitStarted));
}
void Node::onExit() {
    ccrs_adapter::ccrs_engine_tree_exit(ccrs_adapter::in(this), ccrs_adapter::hasHooks(this, ccrs_adapter::Lifecycle::Exit));
}
void Node::cleanup() {
    ccrs_adapter::ccrs_engine_tree_cleanup(ccrs_adapter::in(this), ccrs_adapter::hasHooks(this, ccrs_adapter::Lifecycle::Cleanup));
}
#endif

#if CCRS_MOVES_NodeVisit && !CCRS_ANCHOR_IS_SCALED_FIRST
void Node::visit() {
    visit(_director->getRenderer(), _director->getMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW), FLAGS_TRANSFORM_DIRTY);
}
void Node::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t flags) {
    ccrs_adapter::ccrs_engine_visit(ccrs_adapter::in(this), renderer, ccrs_adapter::cell(parentTransform), flags, false);
}
uint32_t Node::processParentFlags(const Mat4& parentTransform, uint32_t flags) {
    return ccrs_adapter::ccrs_engine_visit_flags(ccrs_adapter::in(this), ccrs_adapter::cell(parentTransform), flags);
}
const Mat4& Node::getNodeToParentTransform() const {
    if (_transformDirty || _additionalTransform || _additionalTransformDirty) ccrs_adapter::ccrs_engine_transform_refresh(ccrs_adapter::onAnyThread(this));
    return _transform;
}
Mat4 Node::getNodeToParentTransform(Node* ancestor) const {
    Mat4 result;
    ccrs_adapter::ccrs_engine_transform_to_ancestor(ccrs_adapter::onAnyThread(this), ancestor, ccrs_adapter::cell(result));
    return result;
}
void Node::setNodeToParentTransform(const Mat4& transform) {
    ccrs_adapter::ccrs_engine_transform_set(ccrs_adapter::onAnyThread(this), ccrs_adapter::cell(transform));
}
#if !CCRS_NORMALIZED_MODE_IS_SET
void Node::setPositionNormalized(const Vec2& position) {
    ccrs_adapter::ccrs_engine_transform_set_normalized(ccrs_adapter::onAnyThread(this), position.x, position.y);
}
#endif
#endif

}  // namespace cocos2d
