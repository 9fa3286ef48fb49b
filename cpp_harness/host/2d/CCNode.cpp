// A node's place in the tree, its lifecycle, and its calls to the manager and the scheduler.
#include "2d/CCNode.h"

#include "2d/CCActionManager.h"
#include "2d/CCComponentContainer.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScheduler.h"

namespace cocos2d {

static unsigned arrivals = 0;

Node::Node() : _director(Director::getInstance()) {
    standin::assign(_actionManager, _director->getActionManager());
    standin::assign(_scheduler, _director->getScheduler());
    standin::assign(_eventDispatcher, _director->getEventDispatcher());
}

Node::~Node() {
    CC_SAFE_RELEASE_NULL(_userObject);
    for (Node* child : _children) child->_parent = nullptr;
    CC_SAFE_DELETE(_componentContainer);
    stopAllActions();
    unscheduleAllCallbacks();
    CC_SAFE_RELEASE_NULL(_actionManager);
    CC_SAFE_RELEASE_NULL(_scheduler);
    _eventDispatcher->removeEventListenersForTarget(this);
    CCASSERT(!_running, "destroyed without onExit");
    _eventDispatcher->release();
}

void Node::addChild(Node* child, int z, int tag) {
    child->setTag(tag);
    adopt(child, z);
}

void Node::addChild(Node* child, int z, const std::string& name) {
    child->setName(name);
    adopt(child, z);
}

void Node::adopt(Node* child, int z) {
    STANDIN_TELL_COLLECTOR(retainScriptObject(this, child));
    _children.pushBack(child);
    Node::reorderChild(child, z);
    child->setParent(this);
    if (!_running) return;
    child->onEnter();
    if (_isTransitionFinished) child->onEnterTransitionDidFinish();
}

void Node::dismiss(Node* child, bool cleanup) {
    if (_running) {
        child->onExitTransitionDidStart();
        child->onExit();
    }
    if (cleanup) child->cleanup();
    STANDIN_TELL_COLLECTOR(releaseScriptObject(this, child));
    child->setParent(nullptr);
}

void Node::removeChild(Node* child, bool cleanup) {
    const ssize_t index = _children.getIndex(child);
    if (index == CC_INVALID_INDEX) return;
    dismiss(child, cleanup);
    _children.erase(index);
}

void Node::removeChildByTag(int tag, bool cleanup) {
    if (Node* child = getChildByTag(tag)) removeChild(child, cleanup);
}

void Node::removeChildByName(const std::string& name, bool cleanup) {
    if (Node* child = getChildByName(name)) removeChild(child, cleanup);
}

void Node::removeAllChildrenWithCleanup(bool cleanup) {
    for (Node* child : _children) dismiss(child, cleanup);
    _children.clear();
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
}

void Node::reorderChild(Node* child, int z) {
    child->_localZOrder = z;
    child->_orderOfArrival = ++arrivals;
    _reorderChildDirty = true;
}

void Node::sortAllChildren() {
    if (!_reorderChildDirty) return;
    _reorderChildDirty = false;
    const auto rank = [](const Node* node) { return std::make_pair(node->_localZOrder, node->_orderOfArrival); };
    std::sort(_children.begin(), _children.end(), [&](const Node* a, const Node* b) { return rank(a) < rank(b); });
}

void Node::visit(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (!_visible) return;
    sortAllChildren();
    auto child = _children.begin();
    for (; child != _children.end() && (*child)->_localZOrder < 0; ++child) (*child)->visit(renderer, transform, flags);
    draw(renderer, transform, flags);
    for (; child != _children.end(); ++child) (*child)->visit(renderer, transform, flags);
}

#if CC_ENABLE_SCRIPT_BINDING
bool Node::javascriptHandles(int event) {
    return _scriptType == kScriptTypeJavascript && ScriptEngineManager::sendNodeEventToJS(this, event);
}

void Node::tellLua(int event) {
    if (_scriptType == kScriptTypeLua) ScriptEngineManager::sendNodeEventToLua(this, event);
}
#else
bool Node::javascriptHandles(int) { return false; }
void Node::tellLua(int) {}
#endif

void Node::onEnter() {
    if (javascriptHandles(kNodeOnEnter)) return;
    if (_onEnterCallback) _onEnterCallback();
    _isTransitionFinished = false;
    for (Node* child : _children) child->onEnter();
    resume();
    _running = true;
    tellLua(kNodeOnEnter);
}

void Node::onEnterTransitionDidFinish() {
    if (javascriptHandles(kNodeOnEnterTransitionDidFinish)) return;
    if (_onArrivalCallback) _onArrivalCallback();
    _isTransitionFinished = true;
    for (Node* child : _children) child->onEnterTransitionDidFinish();
    tellLua(kNodeOnEnterTransitionDidFinish);
}

void Node::onExitTransitionDidStart() {
    if (javascriptHandles(kNodeOnExitTransitionDidStart)) return;
    if (_onDepartureCallback) _onDepartureCallback();
    for (Node* child : _children) child->onExitTransitionDidStart();
    tellLua(kNodeOnExitTransitionDidStart);
}

void Node::onExit() {
    if (javascriptHandles(kNodeOnExit)) return;
    if (_onExitCallback) _onExitCallback();
    pause();
    _running = false;
    for (Node* child : _children) child->onExit();
    tellLua(kNodeOnExit);
}

void Node::cleanup() {
    if (javascriptHandles(kNodeOnCleanup)) return;
    tellLua(kNodeOnCleanup);
    stopAllActions();
    unscheduleAllCallbacks();
    for (Node* child : _children) child->cleanup();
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
bool Node::isScheduled(SEL_SCHEDULE selector) const { return _scheduler->isScheduled(selector, this); }
bool Node::isScheduled(const std::string& key) const { return _scheduler->isScheduled(key, this); }
void Node::unschedule(SEL_SCHEDULE selector) { _scheduler->unschedule(selector, this); }
void Node::unschedule(const std::string& key) { _scheduler->unschedule(key, this); }
void Node::unscheduleAllCallbacks() { _scheduler->unscheduleAllForTarget(this); }

}  // namespace cocos2d
