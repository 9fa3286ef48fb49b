// A script binding that traces the calls that the engine makes on it.
#pragma once

#include "releases.h"
#include "trace.h"

namespace trace {

#ifdef AX_VERSION
const auto kScriptTypeJavascript = cocos2d::kScriptTypeLua;  // axmol binds only Lua.
#endif

class ScriptEngine : public cocos2d::ScriptEngineProtocol {
public:
    // Gives the label of an object, or nothing for one that is left out of the trace.
    using Namer = std::string (*)(cocos2d::Ref*);

    // Objects made from now on belong to a script of this type, until the next call.
    static void install(cocos2d::ccScriptType type, Namer namer, int takeOverPercent = 0) {
        static ScriptEngine* engine = new ScriptEngine();
        engine->_type = type;
        engine->_namer = namer;
        engine->_takeOverPercent = takeOverPercent;
        cocos2d::ScriptEngineManager::getInstance()->setScriptEngine(engine);
    }

    // Runs after each call of a script's timer.
    static std::function<void()>& onTimer() {
        static std::function<void()> call;
        return call;
    }

    void removeScriptHandler(int handler) override { line("script frees handler %d", handler); }
    cocos2d::ccScriptType getScriptType() override { return _type; }
#ifdef AX_VERSION
    int sendEvent(const cocos2d::ScriptEvent& event) override { return hear(event); }
#else
    int sendEvent(cocos2d::ScriptEvent* event) override { return hear(*event); }
#endif
#if RELEASE_FROM(11, 0)
    void retainScriptObject(cocos2d::Ref* owner, cocos2d::Ref* object) override { ownership(owner, "holds", object); }
    void releaseScriptObject(cocos2d::Ref* owner, cocos2d::Ref* object) override { ownership(owner, "drops", object); }
    void garbageCollect() override { line("script collects garbage"); }
#else
    void removeScriptObjectByObject(cocos2d::Ref*) override {}
#endif

    int executeString(const char*) override { return 0; }
    int executeScriptFile(const char*) override { return 0; }
    int executeGlobalFunction(const char*) override { return 0; }
    bool handleAssert(const char*) override { return false; }
    bool parseConfig(ConfigType, Text) override { return false; }

private:
    bool hear(const cocos2d::ScriptEvent& event) const {
        if (event.type == cocos2d::kRestartGame) line("script restarts");
        if (event.type == cocos2d::kScheduleEvent) timerEvent(*static_cast<cocos2d::SchedulerScriptData*>(event.data));
        if (event.type == cocos2d::kNodeEvent) nodeEvent(*static_cast<cocos2d::BasicScriptData*>(event.data));
        return event.type == cocos2d::kScriptActionEvent &&
               takesOver(*static_cast<cocos2d::ActionObjectScriptData*>(event.data));
    }
    static void timerEvent(const cocos2d::SchedulerScriptData& data) {
        line("script handler %d dt %s", data.handler, numbers({data.elapse}).c_str());
        if (onTimer()) onTimer()();
    }
    void nodeEvent(const cocos2d::BasicScriptData& data) const {
        const std::string name = _namer(static_cast<cocos2d::Node*>(data.nativeObject));
        if (!name.empty()) line("script hears %d of %s", *static_cast<int*>(data.value), name.c_str());
    }
    bool takesOver(const cocos2d::ActionObjectScriptData& data) const {
        const std::string name = _namer(static_cast<cocos2d::Action*>(data.nativeObject));
        line("script updates %s to %s", name.c_str(), numbers({*static_cast<float*>(data.param)}).c_str());
        return _takeOverPercent > 0 && rng().chance(_takeOverPercent);
    }
    void ownership(cocos2d::Ref* owner, const char* verb, cocos2d::Ref* object) const {
        const std::string holder = _namer(owner), held = _namer(object);
        if (!holder.empty() && !held.empty()) line("script: %s %s %s", holder.c_str(), verb, held.c_str());
    }

    cocos2d::ccScriptType _type = cocos2d::kScriptTypeNone;
    Namer _namer = nullptr;
    int _takeOverPercent = 0;
};

}  // namespace trace
