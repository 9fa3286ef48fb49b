// A part of cocos_rs_lua.h: the module's functions. Each keeps the rule at the top of cocos_rs_lua_values.h.
#pragma once

#include "cocos_rs_extras.h"
#include "cocos_rs_lua_values.h"
#include "scripting/lua-bindings/manual/cocos2d/LuaScriptHandlerMgr.h"

namespace ccrs {
namespace lua {

inline cocos2d::Node* node(Argument argument) { return argument.object<cocos2d::Node>("cc.Node"); }
inline cocos2d::Action* action(Argument argument) { return argument.object<cocos2d::Action>("cc.Action"); }
inline cocos2d::ActionInterval* interval(Argument argument) {
    return argument.object<cocos2d::ActionInterval>("cc.ActionInterval");
}
inline cocos2d::FiniteTimeAction* finite(Argument argument) {
    return argument.object<cocos2d::FiniteTimeAction>("cc.FiniteTimeAction");
}

// Scenes

// A callback that must give a scene. If it does not, the result is null.
template <class Give>
cocos2d::Scene* askForScene(const Function& function, const char* rule, Give give) {
    cocos2d::Scene* scene = nullptr;
    function.call(give, [&](lua_State* L) {
        const int top = lua_gettop(L);
        scene = objectAt<cocos2d::Scene>(L, top, "cc.Scene");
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

inline int setNumber(lua_State* L, bool (*set)(cocos2d::Action*, float), const char* name) {
    cocos2d::Action* const running = action({L, 1, "action"});
    return push(L, set(running, Argument{L, 2, name}.notNegative()));
}

inline int setUnscaled(lua_State* L) {
    cocos2d::Action* const running = action({L, 1, "action"});
    return push(L, ccrs::setUnscaled(running, Argument{L, 2, "isUnscaled"}.boolean()));
}

template <class Callback, bool (*listen)(cocos2d::Action*, Callback)>
int onEvent(lua_State* L) {
    cocos2d::Action* const running = action({L, 1, "action"});
    const int callback = Argument{L, 2, "callback"}.function();
    const bool isSet = listen(running, Function(L, callback));
    return push(L, isSet);
}

// Making actions

inline int easeCubicBezier(lua_State* L) {
    cocos2d::ActionInterval* const inner = interval({L, 1, "action"});
    const float x1 = Argument{L, 2, "x1"}.fraction(), y1 = Argument{L, 3, "y1"}.number();
    const float x2 = Argument{L, 4, "x2"}.fraction(), y2 = Argument{L, 5, "y2"}.number();
    return push(L, ccrs::easeCubicBezier(inner, x1, y1, x2, y2));
}

inline cocos2d::ActionInterval* easeBy(cocos2d::ActionInterval* inner, const Function& curve) {
    return ccrs::easeWithScript(inner, [curve](float& time) {
        const auto take = [&](lua_State* L) {
            if (lua_type(L, -1) != LUA_TNUMBER)
                luaL_error(L, "ccrs.easeWith: 'curve' must return a number, not %s", luaL_typename(L, -1));
            time = static_cast<float>(lua_tonumber(L, -1));
        };
        return curve.call([&](lua_State* L) { return push(L, time); }, take);
    });
}

inline int easeWith(lua_State* L) {
    cocos2d::ActionInterval* const inner = interval({L, 1, "action"});
    const int curve = Argument{L, 2, "curve"}.function();
    cocos2d::ActionInterval* const eased = easeBy(inner, Function(L, curve));
    return push(L, eased);
}

template <bool isFacing>
int moveAlong(lua_State* L) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    const auto points = Argument{L, 2, "positions"}.points();
    const float degrees = isFacing ? Argument{L, 3, "degrees"}.numberOr(0) : 0;
    const float tension = Argument{L, 3 + isFacing, "tension"}.numberOr(0.5f);
    return push(L, [&]() -> cocos2d::Action* {
        const std::vector<cocos2d::Vec2> positions(points.first, points.last);
        return isFacing ? moveAlongFacing(seconds, positions, degrees, tension)
                        : ccrs::moveAlong(seconds, positions, tension);
    }());
}

template <bool isFacing>
int moveAlongBezier(lua_State* L) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    const Argument::Point start = Argument{L, 2, "start"}.point();
    const Argument third{L, 3, "curve"};
    const auto points = third.points();
    const int count = static_cast<int>(points.last - points.first);
    if (count != 3) third.refuse("three points", lua_pushfstring(L, "%d", count));
    const float degrees = isFacing ? Argument{L, 4, "degrees"}.numberOr(0) : 0;
    return push(L, [&]() -> cocos2d::Action* {
        CCRS_BEZIER curve;
        curve.controlPoint_1 = points.first[0];
        curve.controlPoint_2 = points.first[1];
        curve.endPosition = points.first[2];
        return isFacing ? moveAlongFacing(seconds, start, curve, degrees) : ccrs::moveAlong(seconds, start, curve);
    }());
}

inline int moveOnAxis(lua_State* L, cocos2d::ActionInterval* (*move)(float, float), const char* axis) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    return push(L, move(seconds, Argument{L, 2, axis}.number()));
}

struct Setting {
    ccrs_property property;
    float numbers[3];

    cocos2d::Vec3 value() const { return cocos2d::Vec3(numbers[0], numbers[1], numbers[2]); }
};

// A property by the name in its getter, and a value of the form that the getter gives.
inline Setting setting(Argument name, Argument value) {
    static const struct {
        const char* name;
        ccrs_property property;
        const char* keys[3];
    } properties[] = {
        {"position", CCRS_PROPERTY_POSITION, {"x", "y"}},
        {"position3D", CCRS_PROPERTY_POSITION_3D, {"x", "y", "z"}},
        {"rotation", CCRS_PROPERTY_ROTATION, {}},
        {"rotationSkewX", CCRS_PROPERTY_ROTATION_SKEW_X, {}},
        {"rotationSkewY", CCRS_PROPERTY_ROTATION_SKEW_Y, {}},
        {"rotation3D", CCRS_PROPERTY_ROTATION_3D, {"x", "y", "z"}},
        {"scale", CCRS_PROPERTY_SCALE, {}},
        {"scaleX", CCRS_PROPERTY_SCALE_X, {}},
        {"scaleY", CCRS_PROPERTY_SCALE_Y, {}},
        {"scaleZ", CCRS_PROPERTY_SCALE_Z, {}},
        {"skewX", CCRS_PROPERTY_SKEW_X, {}},
        {"skewY", CCRS_PROPERTY_SKEW_Y, {}},
        {"contentSize", CCRS_PROPERTY_SIZE, {"width", "height"}},
        {"anchorPoint", CCRS_PROPERTY_ANCHOR, {"x", "y"}},
        {"opacity", CCRS_PROPERTY_OPACITY, {}},
        {"color", CCRS_PROPERTY_COLOR, {"r", "g", "b"}},
        {"percentage", CCRS_PROPERTY_PROGRESS, {}},
    };
    Setting found = {};
    for (const auto& known : properties) {
        if (strcmp(known.name, name.text()) != 0) continue;
        found.property = known.property;
        if (!known.keys[0]) found.numbers[0] = value.number();
        for (int at = 0; at < 3 && known.keys[at]; ++at) found.numbers[at] = value.field(known.keys[at]);
        return found;
    }
    name.refuse("a property such as 'position' or 'scale'", lua_pushfstring(name.L, "'%s'", name.text()));
    return found;
}

template <cocos2d::ActionInterval* (*make)(float, ccrs_property, const cocos2d::Vec3&, unsigned)>
int swing(lua_State* L) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    const Setting amount = setting({L, 2, "property"}, {L, 3, "amount"});
    const unsigned swings = Argument{L, 4, "swings"}.count();
    cocos2d::Action* const made = make(seconds, amount.property, amount.value(), swings);
    return push(L, made);
}

inline int startingFrom(lua_State* L) {
    const Setting start = setting({L, 1, "property"}, {L, 2, "value"});
    cocos2d::FiniteTimeAction* const inner = finite({L, 3, "action"});
    cocos2d::Action* const made = ccrs::startingFrom(start.property, start.value(), inner);
    return push(L, made);
}

inline int at(lua_State* L) {
    const float seconds = Argument{L, 1, "seconds"}.notNegative();
    return push(L, ccrs::at(seconds, finite({L, 2, "action"})));
}

inline int stagger(lua_State* L) {
    using Part = cocos2d::FiniteTimeAction;
    const float gap = Argument{L, 1, "gap"}.notNegative();
    const auto parts = Argument{L, 2, "actions"}.list<Part*>(
        "a list of cc.FiniteTimeAction",
        [L](int entry, Part*& part) { return (part = objectAt<Part>(L, entry, "cc.FiniteTimeAction")) != nullptr; });
    cocos2d::Action* const made = ccrs::stagger(gap, std::vector<Part*>(parts.first, parts.last));
    return push(L, made);
}

// What is registered by name

inline void refuseName(Argument name, const char* wanted) {
    name.refuse(wanted, lua_pushfstring(name.L, "'%s'. The log says more", name.text()));
}

template <class Made>
int createNamed(lua_State* L, Made* (*create)(const std::string&), const char* wanted) {
    const Argument name{L, 1, "name"};
    const char* const text = name.text();
    Made* const made = create(text);
    if (!made) refuseName(name, wanted);
    return push(L, made);
}

inline int attachBehaviour(lua_State* L) {
    cocos2d::Node* const target = node({L, 1, "node"});
    const Argument name{L, 2, "name"};
    const char* const text = name.text();
    const bool isAttached = ccrs::attachBehaviour(target, text);
    if (!isAttached) refuseName(name, "a registered behaviour that can be made");
    return 0;
}

inline int registerScene(lua_State* L) {
    const char* const name = Argument{L, 1, "name"}.text();
    const int reference = Argument{L, 2, "create"}.function();
    return push(L, [&]() -> bool {
        const Function create(L, reference);
        return ccrs::registerScene(name, [create] {
            return askForScene(create, "ccrs.registerScene: 'create'", [](lua_State*) { return 0; });
        });
    }());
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
    {"follow-bounds", CCRS_CORRECT_FOLLOW_BOUNDS},
    {"events", CCRS_CORRECT_EVENTS},
    {"touches", CCRS_CORRECT_TOUCHES},
    {"listener-order", CCRS_CORRECT_LISTENER_ORDER},
    {"timelines", CCRS_CORRECT_TIMELINES},
    {"transforms", CCRS_CORRECT_TRANSFORMS},
};
static_assert((1u << sizeof CORRECTIONS / sizeof *CORRECTIONS) - 1 == CCRS_CORRECT_ALL, "a correction has no name");

inline uint32_t correctionNamed(const char* name) {
    for (const Correction& correction : CORRECTIONS)
        if (strcmp(name, correction.name) == 0) return correction.bits;
    if (strcmp(name, "default") == 0) return CCRS_CORRECT_DEFAULT;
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

inline int pushCorrections(lua_State* L, uint32_t bits) {
    lua_newtable(L);
    int count = 0;
    for (const Correction& correction : CORRECTIONS) {
        if (!(bits & correction.bits)) continue;
        lua_pushstring(L, correction.name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

inline int getCorrections(lua_State* L) { return pushCorrections(L, ccrs_get_corrections()); }

inline int takeAppliedCorrections(lua_State* L) { return pushCorrections(L, ccrs_take_applied_corrections()); }

// Inspecting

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

// The number by which the bindings know the Lua function of a cc.CallFunc, of a node's update or of a timer, or 0.
inline int handlerOf(cocos2d::Ref* owner) {
    struct Opened : cocos2d::Node {
        using Node::_updateScriptHandler;
    };
    using Handlers = cocos2d::ScriptHandlerMgr;
    if (auto* updated = dynamic_cast<cocos2d::Node*>(owner)) return updated->*&Opened::_updateScriptHandler;
    if (auto* timer = dynamic_cast<cocos2d::SchedulerScriptHandlerEntry*>(owner)) return timer->getHandler();
    return Handlers::getInstance()->getObjectHandler(owner, Handlers::HandlerType::CALLFUNC);
}

// Where that function begins, such as `app/Hero.lua:12`.
inline std::string locate(const State& state, cocos2d::Ref* owner) {
    std::string place;
    const int handler = *state ? handlerOf(owner) : 0;
    if (!handler) return place;
    protect(state, [&](lua_State* L) {
        lua_Debug about;
        toluafix_get_function_by_refid(L, handler);
        if (!lua_isfunction(L, -1) || !lua_getinfo(L, ">S", &about) || about.linedefined < 0) return;
        // The engine names a chunk after its file, without the @ that Lua would put first.
        const bool isFile = !strchr(about.source, '\n');
        const char* const file = isFile ? about.source + (*about.source == '@') : about.short_src;
        place = lua_pushfstring(L, "%s:%d", file, about.linedefined);
    });
    return place;
}

}  // namespace lua
}  // namespace ccrs
