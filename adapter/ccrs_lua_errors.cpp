// The state behind lua_errors.h, which only the Director's thread uses.
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "base/CCScriptSupport.h"
#include "base/ccMacros.h"
#include "ccrs_adapter.h"

#if CCRS_CATCHES_LUA_ERRORS
namespace ccrs_adapter {
namespace {

LuaCalls lua = {nullptr, nullptr};
const LuaCatcher* innermost = nullptr;
// A buffer has no destructor for a longjmp to skip.
char message[1024];

bool hasCatcher() {
    const intptr_t frame = luaFrame();
    return frame && innermost && innermost->frame == frame;
}

bool isUnwinding() {
#ifdef __cpp_lib_uncaught_exceptions
    return std::uncaught_exceptions() > 0;
#else
    return std::uncaught_exception();
#endif
}

}  // namespace

void connectLua(LuaCalls calls) { lua = calls; }

void checkLuaIsConnected() {
    static bool isReported = false;
    cocos2d::ScriptEngineProtocol* script = cocos2d::ScriptEngineManager::getInstance()->getScriptEngine();
    if (lua.frame || isReported || !script || script->getScriptType() != cocos2d::kScriptTypeLua) return;
    isReported = true;
    writeLog("cocos-rs: the engine's LuaStack was compiled without lua_stack.h, so a failed assertion can leak nodes");
}

intptr_t luaFrame() { return lua.frame && isDirectorsThread() ? lua.frame() : 0; }

LuaCatcher::LuaCatcher(intptr_t frame, std::jmp_buf* jump) : frame(frame), jump(jump), outer(innermost) {
    innermost = this;
}

LuaCatcher::~LuaCatcher() { innermost = outer; }

void interceptLuaError(const char* text) {
    if (!hasCatcher()) return;
    snprintf(message, sizeof message, "%s", text ? text : "");
    raiseLuaError();
}

void raiseLuaError() {
    if (!hasCatcher()) lua.raise(message), std::abort();
    if (innermost->jump) std::longjmp(*innermost->jump, 1);
    throw LuaError();
}

// As in the engine, an error leaves the object half destroyed.
void releaseObject(cocos2d::Ref* object) {
    const intptr_t frame = luaFrame();
    if (!frame) return object->release();
    std::jmp_buf jump;
    const LuaCatcher catcher(frame, &jump);
    if (setjmp(jump) == 0) return object->release();
    if (!isUnwinding()) throw LuaError();
}

}  // namespace ccrs_adapter
#endif
