// The Director's scene functions.
#include "base/CCScriptSupport.h"
#include "ccrs_adapter.h"
#include "director_hooks.h"

#if CCRS_MOVES_Director
#define CCRS_REQUEST(request, scene) \
    ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::request, scene)
#define CCRS_DIRECTOR_STEP(director, step) \
    ccrs_adapter::ccrs_engine_director_step(ccrs_adapter::in(director), ccrs_adapter::DirectorStep::step)

namespace cocos2d {

void Director::runWithScene(Scene* scene) { const ccrs_adapter::Hold hold(this); CCRS_REQUEST(RunWith, scene); }
void Director::pushScene(Scene* scene) { const ccrs_adapter::Hold hold(this); CCRS_REQUEST(Push, scene); }
void Director::replaceScene(Scene* scene) { const ccrs_adapter::Hold hold(this); CCRS_REQUEST(Replace, scene); }
void Director::popScene() { const ccrs_adapter::Hold hold(this); CCRS_DIRECTOR_STEP(this, Pop); }
void Director::setNextScene() { const ccrs_adapter::Hold hold(this); CCRS_DIRECTOR_STEP(this, Switch); }
void Director::popToRootScene() { popToSceneStackLevel(1); }
void Director::popToSceneStackLevel(int level) {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_pop_to(ccrs_adapter::in(this), level);
}

}  // namespace cocos2d

void ccrs_adapter::leaveRunningScene(cocos2d::Director* director) { CCRS_DIRECTOR_STEP(director, LeaveRunningScene); }
void ccrs_adapter::dropSceneStack(cocos2d::Director* director) { CCRS_DIRECTOR_STEP(director, DropStack); }

#if CC_ENABLE_SCRIPT_BINDING
void ccrs_adapter::sendScriptEvent(cocos2d::ScriptEvent* event) {
    if (auto engine = cocos2d::ScriptEngineManager::getInstance()->getScriptEngine()) engine->sendEvent(event);
}
#endif
#endif
