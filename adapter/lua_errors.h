// Takes a Lua error safely past Rust's frames.
//
// In a Debug Lua game a failed CCASSERT raises a Lua error, for which most builds of Lua use longjmp. That would skip
// the end of every call that Rust has in progress. So the error travels as a C++ exception until it has left the last
// of those calls, and is raised from there. Other builds have none of this code.
#pragma once

#include <csetjmp>
#include <cstdint>

#include "base/CCRef.h"

#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0 && (CC_ENABLE_SCRIPT_BINDING || CCRS_IS_2X) && \
    (defined(__cpp_exceptions) || defined(_CPPUNWIND))
#define CCRS_CATCHES_LUA_ERRORS 1
#else
#define CCRS_CATCHES_LUA_ERRORS 0
#endif

namespace ccrs_adapter {

#if CCRS_CATCHES_LUA_ERRORS
// What lua_stack.h gives, since the engine's own library does not link Lua.
struct LuaCalls {
    // Identifies Lua's innermost frame. It is zero if Lua is not running.
    intptr_t (*frame)();
    void (*raise)(const char* message);
};

CC_DLL void connectLua(LuaCalls calls);
// Returns only if the error would pass no call into Rust.
CC_DLL void interceptLuaError(const char* message);
// Reports a Lua game that was built without lua_stack.h.
void checkLuaIsConnected();

struct LuaError {};

// Catches the errors of one Lua frame until the end of a scope. A deeper frame has a `pcall` of its own.
struct LuaCatcher {
    LuaCatcher(intptr_t frame, std::jmp_buf* jump);
    ~LuaCatcher();
    const intptr_t frame;
    // Takes the place of the exception while a destructor runs, which none may leave.
    std::jmp_buf* const jump;
    const LuaCatcher* const outer;
};

intptr_t luaFrame();
// Passes the error that was caught to the next catcher, or else to Lua.
[[noreturn]] void raiseLuaError();
void releaseObject(cocos2d::Ref* object);

template <class Call>
auto catchingLuaErrors(const Call& call) -> decltype(call()) {
    const intptr_t frame = luaFrame();
    if (!frame) return call();
    try {
        const LuaCatcher catcher(frame, nullptr);
        return call();
    } catch (const LuaError&) {
    }
    raiseLuaError();
}
#else
inline void checkLuaIsConnected() {}
inline void releaseObject(cocos2d::Ref* object) { object->release(); }

template <class Call>
inline void catchingLuaErrors(const Call& call) {
    call();
}
#endif

}  // namespace ccrs_adapter
