#include "base/CCScriptSupport.h"

void offerAssertionToScript(const char* message) {
#if CC_ENABLE_SCRIPT_BINDING
    if (auto script = cocos2d::ScriptEngineManager::getInstance()->getScriptEngine()) script->handleAssert(message);
#endif
    static_cast<void>(message);
}

#if CC_ENABLE_SCRIPT_BINDING

namespace cocos2d {
namespace {

bool sendToScript(ScriptEventType type, void* data) {
    ScriptEvent event(type, data);
    return standin::scriptEngine() && standin::scriptEngine()->sendEvent(&event) != 0;
}

bool sendNodeEvent(Node* node, int event) {
    BasicScriptData data(node, &event);
    return sendToScript(kNodeEvent, &data);
}

}  // namespace

SchedulerScriptHandlerEntry* SchedulerScriptHandlerEntry::create(int handler, float, bool) {
    static int entries = 0;
    SchedulerScriptHandlerEntry* entry = standin::pooled(new SchedulerScriptHandlerEntry());
    entry->_handler = handler, entry->_id = ++entries;
    return entry;
}

SchedulerScriptHandlerEntry::~SchedulerScriptHandlerEntry() { standin::scriptEngine()->removeScriptHandler(_handler); }

void SchedulerScriptHandlerEntry::trigger(float dt) {
    SchedulerScriptData data = {_handler, dt};
    sendToScript(kScheduleEvent, &data);
}

ScriptEngineManager* ScriptEngineManager::getInstance() {
    static ScriptEngineManager instance;
    return &instance;
}

void ScriptEngineManager::setScriptEngine(ScriptEngineProtocol* engine) {
    if (engine == _scriptEngine) return;
    delete _scriptEngine;
    _scriptEngine = engine;
}

bool ScriptEngineManager::sendActionEventToJS(Action* action, int event, void* argument) {
    ActionObjectScriptData data(action, &event, argument);
    return sendToScript(kScriptActionEvent, &data);
}

bool ScriptEngineManager::sendNodeEventToJS(Node* node, int event) {
    if (!standin::scriptEngine()->isCalledFromScript()) return sendNodeEvent(node, event);
    standin::scriptEngine()->setCalledFromScript(false);
    return false;
}

bool ScriptEngineManager::sendNodeEventToJSExtended(Node* node, int event) {
    return !standin::scriptEngine()->isCalledFromScript() && sendNodeEvent(node, event);
}

void ScriptEngineManager::sendNodeEventToLua(Node* node, int event) { sendNodeEvent(node, event); }

}  // namespace cocos2d

#endif
