// The Lua module `ccrs`, which docs/lua.md describes. Register it once the engine's bindings are there:
//
//     ccrs::registerLuaModule(L);
#pragma once

#include <new>

#include "cocos_rs_extras.h"
#ifdef CCRS_2X
#error "The Lua module ccrs needs cocos2d-x 3.9 or later. The engine's own Lua bindings work without it"
#endif

#include "cocos_rs_lua_functions.h"

namespace ccrs {
namespace lua {

struct Entry {
    const char* name;
    int arguments;
    lua_CFunction call;
};

// Takes off the table that a colon puts first, or puts a method's `self` last, and counts the arguments.
inline int dispatch(lua_State* L) {
    const Entry& entry = *static_cast<const Entry*>(lua_touserdata(L, lua_upvalueindex(ENTRY)));
    const char* const name = lua_tostring(L, lua_upvalueindex(NAME));
    const bool isMethod = lua_isnil(L, lua_upvalueindex(OWNER));
    if (isMethod && !isSpring(L, 1))
        return luaL_error(L, "%s: 'self' must be a %s. Call it with a colon", name, SPRING);
    const int first = isMethod || lua_rawequal(L, 1, lua_upvalueindex(OWNER));
    if (lua_gettop(L) - first > entry.arguments)
        return luaL_error(L, "%s: argument #%d is one too many", name, entry.arguments + 1);
    lua_settop(L, first + entry.arguments);
    if (isMethod) lua_pushvalue(L, 1);
    if (first) lua_remove(L, 1);
    return entry.call(L);
}

// Pushes a table of functions. `state` is where the userdata with the State lies.
template <size_t count>
void pushTable(lua_State* L, int state, const char* prefix, const Entry (&entries)[count], bool areMethods = false) {
    lua_newtable(L);
    for (const Entry& entry : entries) {
        lua_pushfstring(L, "%s%s", prefix, entry.name);
        areMethods ? lua_pushnil(L) : lua_pushvalue(L, -2);
        lua_pushlightuserdata(L, const_cast<Entry*>(&entry));
        lua_pushvalue(L, state);
        lua_pushcclosure(L, dispatch, STATE);
        lua_setfield(L, -2, entry.name);
    }
}

inline void pushModule(lua_State* L, int state) {
    static const Entry functions[] = {
        {"popScene", 1, popScene},
        {"getSceneStackDepth", 0, [](lua_State* L) { return push(L, static_cast<double>(getSceneStackDepth())); }},
        {"getSceneStack", 0, getSceneStack},
        {"pauseTree", 1, onNode<pauseTree>},
        {"resumeTree", 1, onNode<resumeTree>},
        {"isTreePaused", 1, onNode<isTreePaused>},
        {"setTimeScale", 2, scaleNode<setTimeScale>},
        {"setTreeTimeScale", 2, scaleNode<setTreeTimeScale>},
        {"setTreeScalesTimers", 2, setTreeScalesTimers},
        {"getTimeScale", 1, [](lua_State* L) { return push(L, getTimeScale(node({L, 1, "node"}))); }},
        {"pause", 1, onAction<ccrs::pause>},
        {"resume", 1, onAction<resume>},
        {"isPaused", 1, onAction<isPaused>},
        {"seek", 2, [](lua_State* L) { return setNumber(L, seek, "seconds"); }},
        {"setSpeed", 2, [](lua_State* L) { return setNumber(L, setSpeed, "speed"); }},
        {"setUnscaled", 2, setUnscaled},
        {"finish", 1, onAction<finish>},
        {"getProgress", 1, [](lua_State* L) { return push(L, getProgress(action({L, 1, "action"}))); }},
        {"onCancel", 2, onEvent<std::function<void()>, onCancel>},
        {"onComplete", 2, onEvent<std::function<void()>, onComplete>},
        {"onLap", 2, onEvent<std::function<void(unsigned)>, onLap>},
        {"reverseToStart", 1, [](lua_State* L) { return push(L, reverseToStart(interval({L, 1, "action"}))); }},
        {"easeCubicBezier", 5, easeCubicBezier},
        {"easeWith", 2, easeWith},
        {"moveAlong", 3, moveAlong<false>},
        {"moveAlongFacing", 4, moveAlong<true>},
        {"moveAlongBezier", 3, moveAlongBezier<false>},
        {"moveAlongBezierFacing", 4, moveAlongBezier<true>},
        {"moveXTo", 2, [](lua_State* L) { return moveOnAxis(L, moveXTo, "x"); }},
        {"moveYTo", 2, [](lua_State* L) { return moveOnAxis(L, moveYTo, "y"); }},
        {"shake", 4, swing<shake>},
        {"punch", 4, swing<punch>},
        {"startingFrom", 3, startingFrom},
        {"at", 2, at},
        {"stagger", 2, stagger},
        {"createAction", 1,
         [](lua_State* L) { return createNamed(L, createAction, "a registered action that can be made"); }},
        {"createScene", 1,
         [](lua_State* L) { return createNamed(L, createScene, "a registered scene that can be made"); }},
        {"attachBehaviour", 2, attachBehaviour},
        {"registerScene", 2, registerScene},
        {"setCorrections", 1, setCorrections},
        {"getCorrections", 0, getCorrections},
        {"takeAppliedCorrections", 0, takeAppliedCorrections},
        {"inspect", 1, inspect<ccrs::inspect>},
        {"inspectJson", 1, inspect<inspectJson>},
        {"startRecording", 0, [](lua_State* L) { return push(L, startRecording()); }},
        {"stopRecording", 0, stopRecording},
    };
    static const Entry creators[] = {{"create", 2, createSpring}};
    static const Entry methods[] = {
        {"moveTo", 1, moveSpring},
        {"retarget", 1, [](lua_State* L) { return setSpring(L, &Spring::retarget, "goal"); }},
        {"getVelocity", 0, [](lua_State* L) { return push(L, velocityOf(self(L))); }},
        {"setVelocity", 1, [](lua_State* L) { return setSpring(L, &Spring::setVelocity, "velocity"); }},
    };
    luaL_newmetatable(L, SPRING);
    lua_pushcfunction(L, destroySpring);
    lua_setfield(L, -2, "__gc");
    pushTable(L, state, "ccrs.Spring:", methods, true);
    lua_setfield(L, -2, "__index");
    pushTable(L, state, "ccrs.", functions);
    pushTable(L, state, "ccrs.Spring:", creators);
    lua_setfield(L, -2, "Spring");
}

// Pushes the userdata that tells the State when Lua is closed. The registry keeps it until then.
inline void pushState(lua_State* L, const State& state) {
    State* const copy = new (lua_newuserdata(L, sizeof(State))) State;
    lua_newtable(L);
    lua_pushcfunction(L, [](lua_State* L) {
        State& closed = *static_cast<State*>(lua_touserdata(L, 1));
        *closed = nullptr;
        closed.reset();
        return 0;
    });
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    *copy = state;
    lua_pushvalue(L, -1);
    luaL_ref(L, LUA_REGISTRYINDEX);
}

}  // namespace lua

// Makes `ccrs` a global, and a module for `require`. `L` is the main state, and not a coroutine.
inline void registerLuaModule(lua_State* L) {
    const lua::State state = std::make_shared<lua_State*>(L);
    lua::protect(state, [&state](lua_State* L) {
        lua::pushState(L, state);
        lua::pushModule(L, lua_gettop(L));
        lua_getfield(L, LUA_REGISTRYINDEX, "_LOADED");
        lua_pushvalue(L, -2);
        lua_setfield(L, -2, "ccrs");
        // Raw, since the engine's framework can forbid new globals.
        lua_pushliteral(L, "ccrs");
        lua_pushvalue(L, -3);
        lua_rawset(L, LUA_GLOBALSINDEX);
    });
    setScriptLocator([state](cocos2d::Ref* owner) { return lua::locate(state, owner); });
}

}  // namespace ccrs
