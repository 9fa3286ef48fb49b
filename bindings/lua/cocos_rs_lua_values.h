// A part of cocos_rs_lua.h: how values pass between Lua and C++.
//
// A Lua error is a longjmp, which runs no destructor and must not cross Rust. So a function of the module reads its
// arguments into plain values first, and pushes its result last. In between, where objects with destructors live, Lua
// is only entered in protected mode.
#pragma once

#include <cmath>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include "cocos2d.h"
#include "scripting/lua-bindings/manual/LuaBasicConversions.h"
#include "scripting/lua-bindings/manual/tolua_fix.h"

extern "C" {
#include "lauxlib.h"
}

#if LUA_VERSION_NUM != 501 || !CC_ENABLE_SCRIPT_BINDING
#error "The ccrs module needs cocos2d-x's script bindings, with Lua 5.1 or LuaJIT."
#endif

namespace ccrs {
namespace lua {

// The state that the module is registered in. It holds null once that is closed, which a callback may outlive.
using State = std::shared_ptr<lua_State*>;

// Each function of the module is a closure with these values.
enum Upvalue { NAME = 1, OWNER, ENTRY, STATE };

inline const State& stateOf(lua_State* L) { return *static_cast<State*>(lua_touserdata(L, lua_upvalueindex(STATE))); }

// Keeps a result while it is pushed, where a local would leak if that failed.
template <class Value>
Value& held() {
    static Value* value = new Value;
    return *value;
}

// Arguments

inline bool isA(lua_State* L, int index, const char* type) {
    tolua_Error error;
    return !lua_isnoneornil(L, index) && tolua_isusertype(L, index, type, 0, &error);
}

// Null unless the value is a live object of that type.
template <class Class>
Class* objectAt(lua_State* L, int index, const char* type) {
    return isA(L, index, type) ? static_cast<Class*>(tolua_tousertype(L, index, nullptr)) : nullptr;
}

struct Argument {
    lua_State* L;
    int index;
    const char* name;

    bool isGiven() const { return !lua_isnoneornil(L, index); }

    // Does not return. `found` is what the argument, or a part of it, is instead.
    void refuse(const char* wanted, const char* found) const {
        luaL_error(L, "%s: argument #%d '%s' must be %s, not %s", lua_tostring(L, lua_upvalueindex(NAME)), index, name,
                   wanted, found);
    }
    void refuse(const char* wanted) const { refuse(wanted, isGiven() ? tolua_typename(L, index) : "nil"); }
    void require(int type, const char* wanted) const {
        if (lua_type(L, index) != type) refuse(wanted);
    }

    bool boolean() const { return require(LUA_TBOOLEAN, "a boolean"), lua_toboolean(L, index); }

    float number() const {
        require(LUA_TNUMBER, "a number");
        const float value = static_cast<float>(lua_tonumber(L, index));
        if (!std::isfinite(value)) refuse("a finite number", lua_tostring(L, index));
        return value;
    }

    float number(bool (*isAllowed)(float), const char* wanted) const {
        const float value = number();
        if (!isAllowed(value)) refuse(wanted, lua_tostring(L, index));
        return value;
    }
    float positive() const {
        return number([](float value) { return value > 0; }, "above 0");
    }
    float notNegative() const {
        return number([](float value) { return value >= 0; }, "0 or more");
    }
    float fraction() const {
        return number([](float value) { return value >= 0 && value <= 1; }, "from 0 to 1");
    }

    float numberOr(float usual) const { return isGiven() ? number() : usual; }
    unsigned count() const {
        const auto isCount = [](float value) { return value >= 1 && value <= 1e6f && value == std::floor(value); };
        return static_cast<unsigned>(number(isCount, "a whole number from 1 to 1000000"));
    }

    const char* text() const {
        require(LUA_TSTRING, "a string");
        size_t length = 0;
        const char* value = lua_tolstring(L, index, &length);
        if (strlen(value) != length) refuse("a name", "a string with a zero byte");
        return value;
    }

    template <class Class>
    Class* object(const char* type) const {
        if (!isA(L, index, type)) refuse(lua_pushfstring(L, "a %s", type));
        Class* const pointer = objectAt<Class>(L, index, type);
        if (!pointer) refuse(lua_pushfstring(L, "a %s", type), "one that has been destroyed");
        return pointer;
    }

    // cc.p(x, y). The engine's Vec2 has a destructor.
    struct Point {
        float x, y;
        operator cocos2d::Vec2() const { return cocos2d::Vec2(x, y); }
    };
    Point point() const {
        require(LUA_TTABLE, "a point");
        Point value = {0, 0};
        if (!readPoint(index, value)) refuse("a point", "a table without a finite x and y");
        return value;
    }

    // The entries lie in a userdata, which stays on the stack.
    template <class Entry>
    struct List {
        const Entry* first;
        const Entry* last;
    };
    // `read` takes the entry at an index of the stack, and says whether it is of the right kind.
    template <class Entry, class Read>
    List<Entry> list(const char* wanted, Read read) const {
        require(LUA_TTABLE, wanted);
        const int length = static_cast<int>(lua_objlen(L, index));
        if (length == 0) refuse(wanted, "an empty one");
        Entry* const all = static_cast<Entry*>(lua_newuserdata(L, length * sizeof(Entry)));
        for (int at = 1; at <= length; ++at) {
            lua_rawgeti(L, index, at);
            if (!read(lua_gettop(L), all[at - 1]))
                refuse(wanted, lua_pushfstring(L, "one with another entry at %d", at));
            lua_pop(L, 1);
        }
        return {all, all + length};
    }
    List<Point> points() const {
        return list<Point>("a list of points", [this](int entry, Point& value) { return readPoint(entry, value); });
    }

    // One number of a table such as cc.size(width, height).
    float field(const char* key) const {
        float value = 0;
        if (!lua_istable(L, index) || !readField(index, key, value))
            refuse(lua_pushfstring(L, "a table with a finite %s", key),
                   lua_istable(L, index) ? "one without" : luaL_typename(L, index));
        return value;
    }

    // A reference for a Function to take over, so read it last.
    int function() const {
        require(LUA_TFUNCTION, "a function");
        lua_pushvalue(L, index);
        return luaL_ref(L, LUA_REGISTRYINDEX);
    }

private:
    bool readPoint(int table, Point& value) const {
        return lua_istable(L, table) && readField(table, "x", value.x) && readField(table, "y", value.y);
    }

    bool readField(int table, const char* key, float& value) const {
        lua_getfield(L, table, key);
        const bool isNumber = lua_type(L, -1) == LUA_TNUMBER;
        value = static_cast<float>(lua_tonumber(L, -1));
        lua_pop(L, 1);
        return isNumber && std::isfinite(value);
    }
};

// Results. Each gives the number of values that it has pushed.

inline int push(lua_State* L, bool value) { return lua_pushboolean(L, value), 1; }
inline int push(lua_State* L, double value) { return lua_pushnumber(L, value), 1; }

inline int pushHeldText(lua_State* L) {
    std::string& text = held<std::string>();
    lua_pushlstring(L, text.data(), text.size());
    std::string().swap(text);  // A recording may be large.
    return 1;
}

inline int push(lua_State* L, Argument::Point point) {
    lua_createtable(L, 0, 2);
    lua_pushnumber(L, point.x);
    lua_setfield(L, -2, "x");
    lua_pushnumber(L, point.y);
    lua_setfield(L, -2, "y");
    return 1;
}

// The bindings use the object's own class if they know it, and otherwise `type`.
inline int push(lua_State* L, cocos2d::Ref* object, const char* type) {
    if (!object) return lua_pushnil(L), 1;
    toluafix_pushusertype_ccobject(L, static_cast<int>(object->_ID), &object->_luaID, object, type);
    return 1;
}

inline int push(lua_State* L, cocos2d::Scene* scene) { return push(L, scene, "cc.Scene"); }

inline int push(lua_State* L, cocos2d::Action* action) {
    const char* const type = dynamic_cast<cocos2d::ActionInterval*>(action)     ? "cc.ActionInterval"
                             : dynamic_cast<cocos2d::FiniteTimeAction*>(action) ? "cc.FiniteTimeAction"
                                                                                : "cc.Action";
    // The bindings would give the clone and the reverse of a class that they do not know as a bare cc.Action.
    if (action) g_luaType.emplace(typeid(*action).name(), type);
    return push(L, action, type);
}

// Calling Lua

template <class Body>
int enter(lua_State* L) {
    (*static_cast<Body*>(lua_touserdata(L, 1)))(L);
    return 0;
}

// Runs `body`, which may raise an error and so must hold nothing with a destructor. The error goes to __G__TRACKBACK__,
// as from the engine's own callbacks, or else to the log. Once Lua is closed, nothing runs.
template <class Body>
void protect(const State& state, Body body) {
    lua_State* const root = state ? *state : nullptr;
    // Looking the handler up needs memory, and so protection of its own.
    const lua_CFunction handle = [](lua_State* L) {
        lua_pushliteral(L, "__G__TRACKBACK__");
        lua_rawget(L, LUA_GLOBALSINDEX);
        const int handler = lua_isfunction(L, 2) ? 2 : 0;
        lua_pushcfunction(L, enter<Body>);
        lua_pushvalue(L, 1);
        return lua_pcall(L, 1, 0, handler) != 0 && !handler ? lua_error(L) : 0;
    };
    if (!root || lua_cpcall(root, handle, &body) == 0) return;
    cocos2d::log("[LUA ERROR] %s", lua_type(root, -1) == LUA_TSTRING ? lua_tostring(root, -1) : "not a string");
    lua_pop(root, 1);
}

// A Lua function that C++ holds. Its copies share one reference.
class Function {
public:
    // `L` is running a function of the module.
    Function(lua_State* L, int reference) : _kept(std::make_shared<Kept>(stateOf(L), reference)) {}

    // `give` pushes the arguments and returns their number. Unless there is an error, `take` finds the result on top.
    template <class Give, class Take>
    bool call(Give give, Take take) const {
        const std::shared_ptr<Kept> kept = _kept;  // The call may destroy this copy.
        bool hasReturned = false;
        protect(kept->state, [&](lua_State* L) {
            lua_rawgeti(L, LUA_REGISTRYINDEX, kept->reference);
            lua_call(L, give(L), 1);
            take(L);
            hasReturned = true;
        });
        return hasReturned;
    }

    void operator()() const {
        call([](lua_State*) { return 0; }, [](lua_State*) {});
    }
    // For each lap. Its first error is its last.
    void operator()(unsigned lap) const {
        const std::shared_ptr<Kept> kept = _kept;
        const auto give = [lap](lua_State* L) { return push(L, static_cast<double>(lap)); };
        if (!kept->hasFailed && !call(give, [](lua_State*) {})) kept->hasFailed = true;
    }

private:
    struct Kept {
        Kept(const State& in, int kept) : state(in), reference(kept) {}
        ~Kept() {
            protect(state, [this](lua_State* L) { luaL_unref(L, LUA_REGISTRYINDEX, reference); });
        }
        State state;
        int reference;
        bool hasFailed = false;
    };
    std::shared_ptr<Kept> _kept;
};

}  // namespace lua
}  // namespace ccrs
