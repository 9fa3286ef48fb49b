// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "director_passages.h"

namespace cocos2d {

#if CCRS_MOVES_Director
void Director::runWithScene(Scene* scene) {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::RunWith, scene);
}
void Director::pushScene(Scene* scene) {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::Push, scene);
}
void Director::replaceScene(Scene* scene) {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_request_scene(ccrs_adapter::in(this), ccrs_adapter::SceneRequest::Replace, scene);
}
void Director::popScene() {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_director_step(ccrs_adapter::in(this), ccrs_adapter::DirectorStep::Pop);
}
void Director::setNextScene() {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_director_step(ccrs_adapter::in(this), ccrs_adapter::DirectorStep::Switch);
}
void Director::popToRootScene() {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_pop_to(ccrs_adapter::in(this), 1);
}
void Director::popToSceneStackLevel(int level) {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_pop_to(ccrs_adapter::in(this), level);
}
#endif

}  // namespace cocos2d
