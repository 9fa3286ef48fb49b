// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "director_passages.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_Director
void Director::runWithScene(Scene* scene) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::RunWith, scene); });
}
void Director::pushScene(Scene* scene) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::Push, scene); });
}
void Director::replaceScene(Scene* scene) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::Replace, scene); });
}
void Director::popScene() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_director_step(ccrs_adapter::in(this), ccrs_adapter::DirectorStep::Pop); });
}
void Director::setNextScene() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_director_step(ccrs_adapter::in(this), ccrs_adapter::DirectorStep::Switch); });
}
void Director::popToRootScene() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_pop_to(ccrs_adapter::in(this), 1); });
}
void Director::popToSceneStackLevel(int level) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_pop_to(ccrs_adapter::in(this), level); });
}
#endif

}  // namespace cocos2d
