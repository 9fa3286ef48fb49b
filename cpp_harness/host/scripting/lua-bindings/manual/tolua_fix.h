// What the engine's Lua bindings add to tolua++: objects that C++ owns, and functions that it knows by a number.
#pragma once

extern "C" {
#include "tolua++.h"
}

namespace standin_lua {

// The registry's table of what is pushed or referred to, by its number. Objects have the negative ones.
inline void pushKept(lua_State* L) {
    lua_getfield(L, LUA_REGISTRYINDEX, "standin");
    if (!lua_isnil(L, -1)) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, "standin");
}

inline void keep(lua_State* L, int number, int index) {
    lua_pushvalue(L, index);
    pushKept(L);
    lua_insert(L, -2);
    lua_rawseti(L, -2, number);
    lua_pop(L, 1);
}

inline void fetch(lua_State* L, int number) {
    pushKept(L);
    lua_rawgeti(L, -1, number);
    lua_remove(L, -2);
}

}  // namespace standin_lua

inline int toluafix_pushusertype_ccobject(lua_State* L, int id, int* luaId, void* object, const char* type) {
    *luaId = id;
    tolua_pushusertype(L, object, type);
    standin_lua::keep(L, -id, -1);
    return 0;
}

// A script that still has the object finds it null.
inline int toluafix_remove_ccobject_by_refid(lua_State* L, int id) {
    standin_lua::fetch(L, -id);
    void** const box = static_cast<void**>(lua_touserdata(L, -1));
    lua_getmetatable(L, -1);
    lua_getfield(L, -1, "tolua_ubox");
    lua_pushlightuserdata(L, *box);
    lua_pushnil(L);
    lua_rawset(L, -3);
    *box = nullptr;
    lua_pop(L, 3);
    return 0;
}

inline int toluafix_ref_function(lua_State* L, int index, int) {
    static int last = 0;
    standin_lua::keep(L, ++last, index);
    return last;
}

inline void toluafix_get_function_by_refid(lua_State* L, int number) { standin_lua::fetch(L, number); }
