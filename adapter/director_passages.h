// Defines the functions of director_hooks.h, inside the copy of CCDirector.cpp.
#pragma once

#include "base/CCScriptSupport.h"
#include "ccrs_adapter.h"
#include "director_hooks.h"

#if CCRS_MOVES_Director
namespace ccrs_adapter {

void leaveRunningScene(cocos2d::Director* director) {
    ccrs_engine_director_step(in(director), DirectorStep::LeaveRunningScene);
}

void dropSceneStack(cocos2d::Director* director) { ccrs_engine_director_step(in(director), DirectorStep::DropStack); }

#if CC_ENABLE_SCRIPT_BINDING && !CCRS_RESTART_NEEDS_NO_SCRIPT
void sendScriptEvent(cocos2d::ScriptEvent* event) {
    if (auto engine = cocos2d::ScriptEngineManager::getInstance()->getScriptEngine()) engine->sendEvent(event);
}
#endif

}  // namespace ccrs_adapter
#endif
