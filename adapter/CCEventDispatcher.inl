// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "dispatcher_calls.h"

namespace cocos2d {

#if CCRS_MOVES_EventDispatcher
EventDispatcher::EventDispatcher() : _inDispatch(0), _isEnabled(false), _nodePriorityIndex(0) {
    ccrs_adapter::newState(ccrs_adapter::in(this), &EventListenerTouchOneByOne::_claimedTouches, &EventListenerTouchOneByOne::_needSwallow);
}
EventDispatcher::~EventDispatcher() {
    ccrs_adapter::ccrs_engine_dispatcher_free(ccrs_adapter::state(ccrs_adapter::in(this)));
}
void EventDispatcher::addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::addListener(ccrs_adapter::in(this), listener, true, node, 0); });
}
void EventDispatcher::addEventListenerWithFixedPriority(EventListener* listener, int priority) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::addListener(ccrs_adapter::in(this), listener, false, nullptr, priority); });
}
EventListenerCustom* EventDispatcher::addCustomEventListener(ccrs_adapter::EventText name, const std::function<void(EventCustom*)>& callback) {
    EventListenerCustom* listener = EventListenerCustom::create(name, callback);
    addEventListenerWithFixedPriority(listener, 1);
    return listener;
}
void EventDispatcher::removeEventListener(EventListener* listener) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_dispatcher_remove(ccrs_adapter::state(ccrs_adapter::in(this)), listener); });
}
void EventDispatcher::removeEventListenersForType(EventListener::Type type) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::removeListeners(ccrs_adapter::in(this), type); });
}
void EventDispatcher::removeEventListenersForTarget(Node* node, bool recursive) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_dispatcher_remove_from(ccrs_adapter::state(this), node, recursive); });
}
void EventDispatcher::removeCustomEventListeners(ccrs_adapter::EventText name) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_dispatcher_remove_named(ccrs_adapter::state(ccrs_adapter::in(this)), ccrs_adapter::eventName(name)); });
}
void EventDispatcher::removeAllEventListeners() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_dispatcher_remove_all(ccrs_adapter::state(ccrs_adapter::in(this))); });
}
void EventDispatcher::pauseEventListenersForTarget(Node* node, bool recursive) {
    ccrs_adapter::ccrs_engine_dispatcher_set_paused(ccrs_adapter::state(ccrs_adapter::in(this)), node, true, recursive);
}
void EventDispatcher::resumeEventListenersForTarget(Node* node, bool recursive) {
    ccrs_adapter::ccrs_engine_dispatcher_set_paused(ccrs_adapter::state(ccrs_adapter::in(this)), node, false, recursive);
}
void EventDispatcher::setPriority(EventListener* listener, int priority) {
    ccrs_adapter::ccrs_engine_dispatcher_set_priority(ccrs_adapter::state(ccrs_adapter::in(this)), listener, priority);
}
void EventDispatcher::setEnabled(bool isEnabled) {
    _isEnabled = isEnabled;
}
bool EventDispatcher::isEnabled() const {
    return _isEnabled;
}
#if !CCRS_EVENTS_CAN_BE_FORCED
void EventDispatcher::dispatchEvent(Event* event) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::dispatch(ccrs_adapter::in(this), event, _isEnabled, __getListenerID); });
}
#endif
#if !CCRS_EVENTS_CAN_BE_FORCED
void EventDispatcher::dispatchCustomEvent(ccrs_adapter::EventText name, void* userData) {
    EventCustom event(name);
    event.setUserData(userData);
    dispatchEvent(&event);
}
#endif
#if !CCRS_DISPATCHER_CANNOT_BE_ASKED
bool EventDispatcher::hasEventListener(ccrs_adapter::EventText name) const {
    return ccrs_adapter::ccrs_engine_dispatcher_has(ccrs_adapter::state(ccrs_adapter::in(this)), ccrs_adapter::eventName(name));
}
#endif
void EventDispatcher::setDirtyForNode(Node* node) {
    ccrs_adapter::ccrs_engine_dispatcher_mark_moved(ccrs_adapter::state(this), node);
}
#if CCRS_EVENTS_CAN_BE_FORCED
void EventDispatcher::dispatchEvent(Event* event, bool forced) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::dispatch(ccrs_adapter::in(this), event, _isEnabled || forced, __getListenerID); });
}
#endif
#if CCRS_EVENTS_CAN_BE_FORCED
void EventDispatcher::dispatchCustomEvent(ccrs_adapter::EventText name, void* userData, bool forced) {
    EventCustom event(name);
    event.setUserData(userData);
    dispatchEvent(&event, forced);
}
#endif
#if CCRS_VERIFIES_LISTENERS
void EventDispatcher::debugCheckNodeHasNoEventListenersOnDestruction(Node*) {
    
}
#endif
#endif

}  // namespace cocos2d
