// What stays of a node's place in the tree, and its calls to the manager and the scheduler.
#include "2d/CCNode.h"

#include "2d/CCActionManager.h"
#include "2d/CCComponentContainer.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScheduler.h"

namespace cocos2d {

int Node::__attachedNodeCount = 0;

Node::Node() : _director(Director::getInstance()) {
    standin::assign(_actionManager, _director->getActionManager());
    standin::assign(_scheduler, _director->getScheduler());
    standin::assign(_eventDispatcher, _director->getEventDispatcher());
}

Node::~Node() {
    CC_SAFE_RELEASE_NULL(_userObject);
    for (Node* child : _children) child->_parent = nullptr;
    removeAllComponents();
    CC_SAFE_DELETE(_componentContainer);
    stopAllActions();
    unscheduleAllCallbacks();
    CC_SAFE_RELEASE_NULL(_actionManager);
    CC_SAFE_RELEASE_NULL(_scheduler);
    _eventDispatcher->removeEventListenersForTarget(this);
    CCASSERT(!_running, "destroyed without onExit");
    _eventDispatcher->release();
    delete[] _additionalTransform;
}

void Node::insertChild(Node* child, int z) {
    STANDIN_TELL_COLLECTOR(retainScriptObject(this, child));
    _children.pushBack(child);
    _reorderChildDirty = _transformUpdated = true;
    child->_setLocalZOrder(z);
}

void Node::updateOrderOfArrival() {
    static unsigned arrivals = 0;
    _orderOfArrival = ++arrivals;
}

void Node::removeChildByTag(int tag, bool cleanup) {
    if (Node* child = getChildByTag(tag)) removeChild(child, cleanup);
}

void Node::removeChildByName(const std::string& name, bool cleanup) {
    if (Node* child = getChildByName(name)) removeChild(child, cleanup);
}

void Node::removeFromParentAndCleanup(bool cleanup) {
    if (_parent) _parent->removeChild(this, cleanup);
}

Scene* Node::getScene() const {
    Node* root = _parent;
    while (root && root->_parent) root = root->_parent;
    return dynamic_cast<Scene*>(root);
}

Node* Node::getChildByTag(int tag) const {
    for (Node* child : _children)
        if (child->_tag == tag) return child;
    return nullptr;
}

Node* Node::getChildByName(const std::string& name) const {
    for (Node* child : _children)
        if (child->_name == name) return child;
    return nullptr;
}

void Node::setLocalZOrder(int z) {
    if (_localZOrder == z) return;
    _localZOrder = z;
    if (_parent) _parent->reorderChild(this, z);
    _eventDispatcher->setDirtyForNode(this);
}

void Node::setGlobalZOrder(float z) {
    if (_globalZOrder != z) _globalZOrder = z, _eventDispatcher->setDirtyForNode(this);
}

void Node::sortNodes(Vector<Node*>& nodes) {
    const auto rank = [](const Node* node) { return std::make_pair(node->_localZOrder, node->_orderOfArrival); };
    std::sort(nodes.begin(), nodes.end(), [&](const Node* a, const Node* b) { return rank(a) < rank(b); });
}

// Releases disagree on a path that ends in "/..", which is not offered here.
void Node::enumerateChildren(const std::string& path, std::function<bool(Node*)> callback) const {
    const bool isAnywhere = path.size() > 2 && path.compare(0, 2, "//") == 0;
    isAnywhere ? doEnumerateRecursive(this, path.substr(2), callback) : doEnumerate(path, callback);
}

void Node::setCameraMask(unsigned short mask, bool withChildren) {
    _cameraMask = mask;
    for (Node* child : _children)
        if (withChildren) child->setCameraMask(mask);
}

void Node::pause() {
    _scheduler->pauseTarget(this);
    _actionManager->pauseTarget(this);
    _eventDispatcher->pauseEventListenersForTarget(this);
}

void Node::resume() {
    _scheduler->resumeTarget(this);
    _actionManager->resumeTarget(this);
    _eventDispatcher->resumeEventListenersForTarget(this);
}

void Node::setEventDispatcher(EventDispatcher* dispatcher) {
    if (dispatcher != _eventDispatcher) _eventDispatcher->removeEventListenersForTarget(this);
    standin::assign(_eventDispatcher, dispatcher);
}

void Node::setActionManager(ActionManager* manager) {
    if (manager != _actionManager) stopAllActions();
    standin::assign(_actionManager, manager);
}

Action* Node::runAction(Action* action) {
    _actionManager->addAction(action, this, !_running);
    return action;
}

void Node::stopAllActions() { _actionManager->removeAllActionsFromTarget(this); }
void Node::stopAction(Action* action) { _actionManager->removeAction(action); }
void Node::stopActionByTag(int tag) { _actionManager->removeActionByTag(tag, this); }
void Node::stopAllActionsByTag(int tag) { _actionManager->removeAllActionsByTag(tag, this); }
Action* Node::getActionByTag(int tag) { return _actionManager->getActionByTag(tag, this); }
ssize_t Node::getNumberOfRunningActions() const { return _actionManager->getNumberOfRunningActionsInTarget(this); }

void Node::stopActionsByFlags(unsigned int flags) {
    if (flags) _actionManager->removeActionsByFlags(flags, this);
}

#if !STANDIN_MANAGER_CANNOT_COUNT_BY_TAG
ssize_t Node::getNumberOfRunningActionsByTag(int tag) const {
    return static_cast<ssize_t>(_actionManager->getNumberOfRunningActionsInTargetByTag(this, tag));
}
#endif

void Node::setScheduler(Scheduler* scheduler) {
    if (scheduler != _scheduler) unscheduleAllCallbacks();
    standin::assign(_scheduler, scheduler);
}

void Node::schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay) {
    _scheduler->schedule(selector, this, interval, repeat, delay, !_running);
}

void Node::schedule(const Tick& tick, float interval, unsigned int repeat, float delay, const std::string& key) {
    _scheduler->schedule(tick, this, interval, repeat, delay, !_running, key);
}

void Node::scheduleUpdateWithPriority(int priority) { _scheduler->scheduleUpdate(this, priority, !_running); }
void Node::unscheduleUpdate() { _scheduler->unscheduleUpdate(this); }
bool Node::isScheduled(SEL_SCHEDULE selector) const {
    return _scheduler->isScheduled(selector, const_cast<Node*>(this));
}
bool Node::isScheduled(const std::string& key) const { return _scheduler->isScheduled(key, const_cast<Node*>(this)); }
void Node::unschedule(SEL_SCHEDULE selector) { _scheduler->unschedule(selector, this); }
void Node::unschedule(const std::string& key) { _scheduler->unschedule(key, this); }
void Node::unscheduleAllCallbacks() { _scheduler->unscheduleAllForTarget(this); }

void Node::visitInOwnLoop(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (!_visible) return;
    flags = processParentFlags(transform, flags);
    sortAllChildren();
    ssize_t behind = 0;
    for (const ssize_t count = _children.size(); behind < count && _children.at(behind)->getLocalZOrder() < 0;)
        _children.at(behind++)->visit(renderer, _modelViewTransform, flags);
    draw(renderer, _modelViewTransform, flags);
    std::for_each(_children.begin() + behind, _children.end(),
                  [&](Node* child) { child->visit(renderer, _modelViewTransform, flags); });
}

}  // namespace cocos2d

#include "CCNode.inl"
