// Runs a Lua file on the stand-in, with the ccrs module and a few of the engine's bindings.
#include <cstdlib>

#include "cocos_rs_lua.h"
#include "scripting/lua-bindings/manual/cocos2d/LuaScriptHandlerMgr.h"

extern "C" {
#include "lualib.h"
}

using namespace cocos2d;
using ccrs::lua::push;

// A longjmp past a destructor would leave this count higher.
static long allocations;
void* operator new(size_t size) { return ++allocations, malloc(size); }
void* operator new(size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { allocations -= memory != nullptr, free(memory); }

std::unordered_map<std::string, std::string> g_luaType;

namespace {

lua_State* state;

void callHandler(int handler) {
    toluafix_get_function_by_refid(state, handler);
    if (lua_pcall(state, 0, 0, 0) != 0) abort();
}

class LuaEngine : public ScriptEngineProtocol {
    ccScriptType getScriptType() override { return kScriptTypeLua; }
    void removeScriptObjectByObject(Ref* object) override {
        if (state) toluafix_remove_ccobject_by_refid(state, object->_luaID);
        ScriptHandlerMgr::getInstance()->removeObjectAllHandlers(object);
    }
    int sendEvent(ScriptEvent*) override { return 0; }
    int executeString(const char*) override { return 0; }
    int executeScriptFile(const char*) override { return 0; }
    int executeGlobalFunction(const char*) override { return 0; }
    bool handleAssert(const char*) override { return false; }
    bool parseConfig(ConfigType, const std::string&) override { return false; }
};

Director* director() { return Director::getInstance(); }

template <class Class>
Class* at(lua_State* L, int index) {
    return static_cast<Class*>(tolua_tousertype(L, index, nullptr));
}

Vec2 pointAt(lua_State* L, int index) {
    lua_getfield(L, index, "x");
    lua_getfield(L, index, "y");
    return Vec2(lua_tonumber(L, -2), lua_tonumber(L, -1));
}

Action* callFunc(int handler) {
    Action* call = CallFunc::create([handler] { callHandler(handler); });
    ScriptHandlerMgr::getInstance()->addObjectHandler(call, handler, ScriptHandlerMgr::HandlerType::CALLFUNC);
    return call;
}

// As the bindings push the result of a function that gives an Action.
int pushByClass(lua_State* L, Action* action) {
    const char* type = "cc.Action";
    for (const auto& known : g_luaType)
        if (known.first == typeid(*action).name()) type = known.second.c_str();
    return push(L, action, type);
}

// Makes the class cc.NAME, whose methods may be added to the table that is left on top.
void declare(lua_State* L, const char* name, const char* base) {
    const std::string type = std::string("cc.") + name;
    tolua_usertype(L, type.c_str());
    lua_getglobal(L, "cc");
    tolua_cclass(L, name, type.c_str(), base, nullptr);
    tolua_beginmodule(L, name);
}

#define BIND(name, ...) tolua_function(L, name, [](lua_State* L) -> int { return (void)L, __VA_ARGS__; })

void bindEngine(lua_State* L) {
    tolua_open(L);
    lua_newtable(L);
    lua_setglobal(L, "cc");
    declare(L, "Ref", "");
    BIND("retain", at<Ref>(L, 1)->retain(), 0);
    BIND("release", at<Ref>(L, 1)->release(), 0);
    declare(L, "Node", "cc.Ref");
    BIND("create", push(L, Node::create(), "cc.Node"));
    BIND("addChild", at<Node>(L, 1)->addChild(at<Node>(L, 2)), 0);
    BIND("removeFromParent", at<Node>(L, 1)->removeFromParent(), 0);
    BIND("setName", at<Node>(L, 1)->setName(lua_tostring(L, 2)), 0);
    BIND("getPositionX", push(L, at<Node>(L, 1)->getPositionX()));
    BIND("getPositionY", push(L, at<Node>(L, 1)->getPositionY()));
    BIND("getRotation", push(L, at<Node>(L, 1)->getRotation()));
    BIND("getName", lua_pushstring(L, at<Node>(L, 1)->getName().c_str()), 1);
    BIND("scheduleUpdateWithPriorityLua",
         at<Node>(L, 1)->scheduleUpdateWithPriorityLua(toluafix_ref_function(L, 2, 0), 0), 0);
    BIND("runAction", push(L, at<Node>(L, 1)->runAction(at<Action>(L, 2))));
    BIND("stopAllActions", at<Node>(L, 1)->stopAllActions(), 0);
    declare(L, "Scene", "cc.Node");
    BIND("create", push(L, Scene::create()));
    declare(L, "TransitionFade", "cc.Scene");
    BIND("create", push(L, TransitionFade::create(lua_tonumber(L, 2), at<Scene>(L, 3))));
    declare(L, "Action", "cc.Ref");
    BIND("clone", pushByClass(L, at<Action>(L, 1)->clone()));
    declare(L, "FiniteTimeAction", "cc.Action");
    declare(L, "ActionInterval", "cc.FiniteTimeAction");
    declare(L, "MoveTo", "cc.ActionInterval");
    BIND("create", push(L, MoveTo::create(lua_tonumber(L, 2), pointAt(L, 3))));
    declare(L, "Sequence", "cc.ActionInterval");
    BIND("create", push(L, Sequence::createWithTwoActions(at<FiniteTimeAction>(L, 2), at<FiniteTimeAction>(L, 3))));
    declare(L, "Repeat", "cc.ActionInterval");
    BIND("create", push(L, Repeat::create(at<FiniteTimeAction>(L, 2), lua_tointeger(L, 3))));
    declare(L, "CallFunc", "cc.FiniteTimeAction");
    BIND("create", push(L, callFunc(toluafix_ref_function(L, 2, 0))));
    declare(L, "ActionManager", "cc.Ref");
    BIND("new", push(L, new ActionManager, "cc.ActionManager"));
    declare(L, "Scheduler", "cc.Ref");
    BIND("scheduleScriptFunc",
         lua_pushinteger(
             L, at<Scheduler>(L, 1)->scheduleScriptFunc(toluafix_ref_function(L, 2, 0), lua_tonumber(L, 3), false)),
         1);
    BIND("unscheduleScriptEntry", at<Scheduler>(L, 1)->unscheduleScriptEntry(lua_tointeger(L, 2)), 0);
    declare(L, "Director", "cc.Ref");
    BIND("getInstance", push(L, director(), "cc.Director"));
    BIND("getRunningScene", push(L, director()->getRunningScene()));
    BIND("getScheduler", push(L, director()->getScheduler(), "cc.Scheduler"));
    BIND("pushScene", director()->pushScene(at<Scene>(L, 2)), 0);
    BIND("replaceScene", director()->replaceScene(at<Scene>(L, 2)), 0);
    BIND("mainLoop", director()->mainLoop(lua_tonumber(L, 2)), 0);

    lua_pushvalue(L, LUA_GLOBALSINDEX);
    BIND("countAllocations", push(L, static_cast<double>(allocations)));
    lua_settop(L, 0);
}

}  // namespace

int scenario_main(int, char** argv) {
    ScriptEngineManager::getInstance()->setScriptEngine(new LuaEngine);
    lua_State* const L = state = luaL_newstate();
    luaL_openlibs(L);
    bindEngine(L);
    if (!ccrs::loadCrate()) return 1;
    ccrs::registerLuaModule(L);
    if (lua_gettop(L) != 0) return puts("registering changed the stack"), 1;
    if (luaL_dofile(L, argv[1]) != 0) return puts(lua_tostring(L, -1)), 1;

    // The script's actions and callbacks outlive Lua.
    state = nullptr;
    lua_close(L);
    director()->mainLoop(0.1f);
    director()->getActionManager()->removeAllActions();
    puts("passed");
    return 0;
}
