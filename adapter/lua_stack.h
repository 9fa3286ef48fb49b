// Shows lua_errors.h when Lua runs, and when a failed CCASSERT is about to become a Lua error.
//
// `cocos_rs_attach` compiles the engine's CCLuaStack.cpp with this header. In any other build, include it on the first
// line of that file, and nowhere else.
#pragma once

#include "lua_errors.h"

#if CCRS_CATCHES_LUA_ERRORS
extern "C" {
#include "lua.h"
}

namespace ccrs_adapter {
namespace {

lua_State* runningLua = nullptr;

intptr_t innermostLuaFrame() {
    lua_Debug frame;
    // It is an index or an address, by the version of Lua.
    return runningLua && lua_getstack(runningLua, 0, &frame) ? (intptr_t)frame.i_ci : 0;
}

void raiseInLua(const char* message) {
    lua_pushstring(runningLua, message);
    lua_error(runningLua);
}

const bool isConnected = (connectLua({innermostLuaFrame, raiseInLua}), true);

inline int runLua(lua_State* L, int arguments, int results, int handler) {
    lua_State* const outer = runningLua;
    runningLua = L;
    const int status = lua_pcall(L, arguments, results, handler);
    runningLua = outer;
    return static_cast<void>(isConnected), status;
}

}  // namespace
}  // namespace ccrs_adapter

#undef lua_pcall
#define lua_pcall ccrs_adapter::runLua
#define lua_error(L) (ccrs_adapter::interceptLuaError(lua_tostring(L, -1)), lua_error(L))
#endif
