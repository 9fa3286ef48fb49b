// The hooks by which the Lua and JavaScript bindings follow nodes and actions.
#pragma once

#include "base/CCRef.h"

#if CC_ENABLE_SCRIPT_BINDING

namespace cocos2d {

class Action;

enum ccScriptType { kScriptTypeNone, kScriptTypeLua, kScriptTypeJavascript };
enum ScriptEventType {
    kNodeEvent = 0,
    kCallFuncEvent = 2,
    kScheduleEvent = 3,
    kRestartGame = 11,
    kScriptActionEvent = 12
};

struct BasicScriptData {
    void* nativeObject;
    void* value;
    BasicScriptData(void* object, void* content = nullptr) : nativeObject(object), value(content) {}
};

struct ActionObjectScriptData {
    void* nativeObject;
    int* eventType;
    void* param;
    ActionObjectScriptData(void* object, int* event = nullptr, void* argument = nullptr)
        : nativeObject(object), eventType(event), param(argument) {}
};

struct ScriptEvent {
    ScriptEventType type;
    void* data;
    ScriptEvent(ScriptEventType kind, void* content) : type(kind), data(content) {}
};

struct SchedulerScriptData {
    int handler;
    float elapse;
};

// A script's timer. It is its own Timer here.
class SchedulerScriptHandlerEntry : public Ref {
public:
    static SchedulerScriptHandlerEntry* create(int handler, float interval, bool paused);
    ~SchedulerScriptHandlerEntry() override;
    int getEntryId() const { return _id; }
    int getHandler() const { return _handler; }
    SchedulerScriptHandlerEntry* getTimer() { return this; }
    void trigger(float dt);

private:
    int _handler = 0, _id = 0;
};

class ScriptEngineProtocol {
public:
    enum class ConfigType { NONE, COCOSTUDIO };

    virtual ~ScriptEngineProtocol() {}
    virtual ccScriptType getScriptType() { return kScriptTypeNone; }
    virtual int sendEvent(ScriptEvent* event) = 0;
    virtual void setCalledFromScript(bool) {}
    virtual bool isCalledFromScript() { return false; }

    virtual void retainScriptObject(Ref* /*owner*/, Ref*) {}
    virtual void releaseScriptObject(Ref* /*owner*/, Ref*) {}
    virtual void releaseAllChildrenRecursive(Node*) {}
    virtual void removeScriptObjectByObject(Ref*) {}
    virtual void removeScriptHandler(int) {}
    virtual void removeObjectProxy(Ref*) {}
    virtual void garbageCollect() {}

    virtual int executeString(const char* code) = 0;
    virtual int executeScriptFile(const char* path) = 0;
    virtual int executeGlobalFunction(const char* name) = 0;
    virtual bool handleAssert(const char* message) = 0;
    virtual bool parseConfig(ConfigType type, const std::string& text) = 0;
};

class ScriptEngineManager {
public:
    static ScriptEngineManager* getInstance();
    static void destroyInstance() { getInstance()->removeScriptEngine(); }
    ScriptEngineProtocol* getScriptEngine() { return _scriptEngine; }
    void setScriptEngine(ScriptEngineProtocol* engine);  // Takes ownership.
    void removeScriptEngine() { setScriptEngine(nullptr); }

    // True means that a script has handled the event, in place of the C++ function.
    static bool sendActionEventToJS(Action* action, int event, void* argument);
    static bool sendNodeEventToJS(Node* node, int event);
    static bool sendNodeEventToJSExtended(Node* node, int event);
    static void sendNodeEventToLua(Node* node, int event);

private:
    ScriptEngineProtocol* _scriptEngine = nullptr;
};

namespace standin {

inline ScriptEngineProtocol* scriptEngine() { return ScriptEngineManager::getInstance()->getScriptEngine(); }
inline ccScriptType scriptType() { return scriptEngine() ? scriptEngine()->getScriptType() : kScriptTypeNone; }

}  // namespace standin
}  // namespace cocos2d

#endif

// Tells a garbage-collected binding about an ownership.
#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
#define STANDIN_TELL_COLLECTOR(call) (standin::scriptEngine() ? standin::scriptEngine()->call : void())
#else
#define STANDIN_TELL_COLLECTOR(call) ((void)0)
#endif
