// The Lua module `ccrs`, which docs/lua.md describes. Register it once the engine's bindings are there:
//
//     ccrs::registerLuaModule(L);
#pragma once

#include <new>

#include "cocos_rs_extras.h"
#include "cocos_rs_lua_values.h"

namespace ccrs {
namespace lua {

inline cocos2d::Node* node(Argument argument) { return argument.object<cocos2d::Node>("cc.Node"); }
inline cocos2d::Action* action(Argument argument) { return argument.object<cocos2d::Action>("cc.Action"); }
inline cocos2d::ActionInterval* interval(Argument argument) {
    return argument.object<cocos2d::ActionInterval>("cc.ActionInterval");
}

// Scenes

// A callback that must give a scene. If it does not, the result is null.
template <class Give>
cocos2d::Scene* askForScene(const Function& function, const char* rule, Give give) {
    cocos2d::Scene* scene = nullptr;
    function.call(give, [&](lua_State* L) {
        tolua_Error error;
        const int top = lua_gettop(L);
        if (!lua_isnil(L, top) && tolua_isusertype(L, top, "cc.Scene", 0, &error))
            scene = static_cast<cocos2d::Scene*>(tolua_tousertype(L, top, nullptr));
        if (!scene) luaL_error(L, "%s must return a cc.Scene, not %s", rule, tolua_typename(L, top));
    });
    return scene;
}

inline bool popThrough(const Function& through) {
    return ccrs::popScene([&](cocos2d::Scene* below) {
        return askForScene(through, "ccrs.popScene: 'through'", [below](lua_State* L) { return push(L, below); });
    });
}

inline int popScene(lua_State* L) {
    const int through = Argument{L, 1, "through"}.function();
    const bool isPopped = popThrough(Function(L, through));
    return push(L, isPopped);
}

inline int getSceneStack(lua_State* L) {
    auto& scenes = held<std::vector<cocos2d::Scene*>>();
    scenes = ccrs::getSceneStack();
    lua_newtable(L);
    for (size_t at = 0; at < scenes.size(); ++at) {
        push(L, scenes[at]);
        lua_rawseti(L, -2, static_cast<int>(at + 1));
    }
    return 1;
}

// Nodes and running actions

template <bool (*call)(cocos2d::Node*)>
int onNode(lua_State* L) {
    return push(L, call(node({L, 1, "node"})));
}

template <bool (*call)(cocos2d::Node*, float)>
int scaleNode(lua_State* L) {
    cocos2d::Node* const target = node({L, 1, "node"});
    return push(L, call(target, Argument{L, 2, "scale"}.notNegative()));
}

inline int setTreeScalesTimers(lua_State* L) {
    cocos2d::Node* const root = node({L, 1, "node"});
    return push(L, ccrs::setTreeScalesTimers(root, Argument{L, 2, "scales"}.boolean()));
}

template <bool (*call)(cocos2d::Action*)>
int onAction(lua_State* L) {
    return push(L, call(action({L, 1, "action"})));
}

inline int seek(lua_State* L) {
    cocos2d::Action* const running = action({L, 1, "action"});
    return push(L, ccrs::seek(running, Argument{L, 2, "seconds"}.notNegative()));
}

inline int onCancel(lua_State* L) {
    cocos2d::Action* const running = action({L, 1, "action"});
    const int callback = Argument{L, 2, "callback"}.function();
    const bool isSet = ccrs::onCancel(running, Function(L, callback));
    return push(L, isSet);
}

// Making actions

inline int easeCubicBezier(lua_State* L) {
    cocos2d::ActionInterval* const inner = interval({L, 1, "action"});
    const float x1 = Argument{L, 2, "x1"}.fraction(), y1 = Argument{L, 3, "y1"}.number();
    const float x2 = Argument{L, 4, "x2"}.fraction(), y2 = Argument{L, 5, "y2"}.number();
    return push(L, ccrs::easeCubicBezier(inner, x1, y1, x2, y2));
}

// Where the curve fails, time is not bent.
inline cocos2d::ActionInterval* easeBy(cocos2d::ActionInterval* inner, const Function& curve) {
    return ccrs::easeWith(inner, [curve](float time) {
        const auto take = [&](lua_State* L) {
            if (lua_type(L, -1) != LUA_TNUMBER)
                luaL_error(L, "ccrs.easeWith: 'curve' must return a number, not %s", luaL_typename(L, -1));
            time = static_cast<float>(lua_tonumber(L, -1));
        };
        curve.call([&](lua_State* L) { return push(L, time); }, take);
        return time;
    });
}

inline int easeWith(lua_State* L) {
    cocos2d::ActionInterval* const inner = interval({L, 1, "action"});
    const int curve = Argument{L, 2, "curve"}.function();
    cocos2d::ActionInterval* const eased = easeBy(inner, Function(L, curve));
    return push(L, eased);
}

inline int moveAlong(lua_State* L) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    const Argument tension{L, 3, "tension"};
    const float tightness = tension.isGiven() ? tension.number() : 0.5f;
    const Argument::Points positions = Argument{L, 2, "positions"}.points();
    cocos2d::ActionInterval* const made = ccrs::moveAlong(seconds, positions, tightness);
    return push(L, made);
}

inline cocos2d::ccBezierConfig bezier(const Argument::Point* points) {
    cocos2d::ccBezierConfig curve;
    curve.controlPoint_1 = points[0];
    curve.controlPoint_2 = points[1];
    curve.endPosition = points[2];
    return curve;
}

inline int moveAlongBezier(lua_State* L) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    const Argument::Point start = Argument{L, 2, "start"}.point();
    const Argument curve{L, 3, "curve"};
    const Argument::Points points = curve.points();
    if (points.count != 3) curve.refuse("three points", lua_pushfstring(L, "%d", static_cast<int>(points.count)));
    cocos2d::ActionInterval* const made = ccrs::moveAlong(seconds, start, bezier(points.first));
    return push(L, made);
}

// Springs, which Lua's collector owns

const char* const SPRING = "ccrs.Spring";

inline int createSpring(lua_State* L) {
    const float period = Argument{L, 1, "period"}.positive(), damping = Argument{L, 2, "damping"}.notNegative();
    auto** const slot = static_cast<Spring**>(lua_newuserdata(L, sizeof(Spring*)));
    *slot = nullptr;
    luaL_getmetatable(L, SPRING);
    lua_setmetatable(L, -2);
    *slot = new Spring(period, damping);
    return 1;
}

inline int destroySpring(lua_State* L) {
    Spring*& spring = *static_cast<Spring**>(luaL_checkudata(L, 1, SPRING));
    delete spring;
    spring = nullptr;
    return 0;
}

// A method's `self` lies on top of its arguments.
inline Spring* self(lua_State* L) { return *static_cast<Spring**>(lua_touserdata(L, -1)); }

inline bool isSpring(lua_State* L, int index) {
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) return false;
    luaL_getmetatable(L, SPRING);
    const bool isSame = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return isSame && *static_cast<Spring**>(lua_touserdata(L, index));
}

inline int moveSpring(lua_State* L) {
    const Argument::Point goal = Argument{L, 1, "goal"}.point();
    cocos2d::Action* const made = self(L)->moveTo(goal);
    return push(L, made);
}

inline int setSpring(lua_State* L, bool (Spring::*set)(const cocos2d::Vec2&), const char* name) {
    const Argument::Point point = Argument{L, 1, name}.point();
    const bool isSet = (self(L)->*set)(point);
    return push(L, isSet);
}

inline Argument::Point velocityOf(const Spring* spring) {
    const cocos2d::Vec2 velocity = spring->getVelocity();
    return {velocity.x, velocity.y};
}

// Corrections, by the names that cocos_rs_attach() takes

struct Correction {
    const char* name;
    uint32_t bits;
};

constexpr Correction CORRECTIONS[] = {
    {"repeat-laps", CCRS_CORRECT_REPEAT_LAPS},
    {"nested-forever", CCRS_CORRECT_NESTED_FOREVER},
    {"immediate-stop", CCRS_CORRECT_IMMEDIATE_STOP},
    {"color-range", CCRS_CORRECT_COLOR_RANGE},
    {"ease-ends", CCRS_CORRECT_EASE_ENDS},
    {"scene-switching", CCRS_CORRECT_SCENE_SWITCHING},
    {"scheduling", CCRS_CORRECT_SCHEDULING},
    {"lifecycle", CCRS_CORRECT_LIFECYCLE},
    {"backward-time", CCRS_CORRECT_BACKWARD_TIME},
    {"copies", CCRS_CORRECT_COPIES},
    {"extremes", CCRS_CORRECT_EXTREMES},
    {"loops", CCRS_CORRECT_LOOPS},
    {"positions", CCRS_CORRECT_POSITIONS},
    {"transitions", CCRS_CORRECT_TRANSITIONS},
};
static_assert((1u << sizeof CORRECTIONS / sizeof *CORRECTIONS) - 1 == CCRS_CORRECT_ALL, "a correction has no name");

inline uint32_t correctionNamed(const char* name) {
    for (const Correction& correction : CORRECTIONS)
        if (strcmp(name, correction.name) == 0) return correction.bits;
    return strcmp(name, "all") == 0 ? CCRS_CORRECT_ALL : 0;
}

inline int setCorrections(lua_State* L) {
    const Argument names{L, 1, "names"};
    const char* const wanted = "a list of the names of corrections";
    names.require(LUA_TTABLE, wanted);
    uint32_t bits = 0;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        if (lua_type(L, -1) != LUA_TSTRING)
            names.refuse(wanted, lua_pushfstring(L, "one with a %s", luaL_typename(L, -1)));
        const uint32_t named = correctionNamed(lua_tostring(L, -1));
        if (!named) names.refuse(wanted, lua_pushfstring(L, "one with '%s'", lua_tostring(L, -1)));
        bits |= named;
    }
    ccrs_set_corrections(bits);
    return 0;
}

inline int getCorrections(lua_State* L) {
    lua_newtable(L);
    int count = 0;
    for (const Correction& correction : CORRECTIONS) {
        if (!(ccrs_get_corrections() & correction.bits)) continue;
        lua_pushstring(L, correction.name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

// Looking on

template <std::string (*describe)(cocos2d::ActionManager*)>
int inspect(lua_State* L) {
    const Argument manager{L, 1, "manager"};
    auto* const chosen = manager.isGiven() ? manager.object<cocos2d::ActionManager>("cc.ActionManager") : nullptr;
    held<std::string>() = describe(chosen);
    return pushHeldText(L);
}

inline int stopRecording(lua_State* L) {
    held<std::string>() = ccrs::stopRecording();
    return pushHeldText(L);
}

// The module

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
        {"seek", 2, seek},
        {"finish", 1, onAction<finish>},
        {"getProgress", 1, [](lua_State* L) { return push(L, getProgress(action({L, 1, "action"}))); }},
        {"onCancel", 2, onCancel},
        {"reverseToStart", 1, [](lua_State* L) { return push(L, reverseToStart(interval({L, 1, "action"}))); }},
        {"easeCubicBezier", 5, easeCubicBezier},
        {"easeWith", 2, easeWith},
        {"moveAlong", 3, moveAlong},
        {"moveAlongBezier", 3, moveAlongBezier},
        {"setCorrections", 1, setCorrections},
        {"getCorrections", 0, getCorrections},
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
}

}  // namespace ccrs
