// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "fade_curtain.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_TransitionScene
TransitionScene::CCTransitionScene() : m_pInScene(nullptr), m_pOutScene(nullptr), m_fDuration(0), m_bIsInSceneOnTop(false), m_bIsSendCleanupToScene(false) {
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::Construct);
}
TransitionScene::~CCTransitionScene() {
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::Destroy);
}
bool TransitionScene::initWithDuration(float duration, Scene* scene) {
    return Scene::init() && ccrs_adapter::ccrs_engine_transition_init(ccrs_adapter::in(this), duration, scene);
}
void TransitionScene::sceneOrder() {
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::OrderScenes);
}
void TransitionScene::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::Enter); });
}
void TransitionScene::onExit() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::Exit); });
}
void TransitionScene::cleanup() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::Cleanup); });
}
void TransitionScene::setNewScene(float) {
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::HandOver);
}
void TransitionScene::hideOutShowIn() {
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::HideOutShowIn);
}
void TransitionScene::finish() {
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::Finish);
}
#endif

#if CCRS_MOVES_TransitionRotoZoom
void TransitionRotoZoom::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::RotoZoom, false); });
}
#endif

#if CCRS_MOVES_TransitionJumpZoom
void TransitionJumpZoom::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::JumpZoom, false); });
}
#endif

#if CCRS_MOVES_TransitionShrinkGrow
void TransitionShrinkGrow::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::ShrinkGrow, false); });
}
ActionInterval* TransitionShrinkGrow::easeActionWithAction(ActionInterval* action) {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_ease(action));
}
#endif

#if CCRS_MOVES_TransitionMoveIn
void TransitionMoveInL::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::MoveInL, false); });
}
ActionInterval* TransitionMoveInL::easeActionWithAction(ActionInterval* action) {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_ease(action));
}
ActionInterval* TransitionMoveInL::action() {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_move(ccrs_adapter::in(this), ccrs_adapter::Style::MoveInL));
}
void TransitionMoveInL::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::MoveInL);
}
void TransitionMoveInR::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::MoveInR);
}
void TransitionMoveInT::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::MoveInT);
}
void TransitionMoveInB::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::MoveInB);
}
#endif

#if CCRS_MOVES_TransitionSlideIn
void TransitionSlideInL::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInL, false); });
}
ActionInterval* TransitionSlideInL::easeActionWithAction(ActionInterval* action) {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_ease(action));
}
ActionInterval* TransitionSlideInL::action() {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_move(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInL));
}
void TransitionSlideInL::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInL);
}
void TransitionSlideInL::sceneOrder() {
    ccrs_adapter::ccrs_engine_order_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInL);
}
ActionInterval* TransitionSlideInR::action() {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_move(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInR));
}
void TransitionSlideInR::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInR);
}
void TransitionSlideInR::sceneOrder() {
    ccrs_adapter::ccrs_engine_order_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInR);
}
ActionInterval* TransitionSlideInT::action() {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_move(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInT));
}
void TransitionSlideInT::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInT);
}
void TransitionSlideInT::sceneOrder() {
    ccrs_adapter::ccrs_engine_order_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInT);
}
ActionInterval* TransitionSlideInB::action() {
    return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_move(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInB));
}
void TransitionSlideInB::initScenes() {
    ccrs_adapter::ccrs_engine_place_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInB);
}
void TransitionSlideInB::sceneOrder() {
    ccrs_adapter::ccrs_engine_order_scenes(ccrs_adapter::in(this), ccrs_adapter::Style::SlideInB);
}
#endif

#if CCRS_MOVES_TransitionFlip
void TransitionFlipX::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::FlipX, true); });
}
void TransitionFlipY::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::FlipY, true); });
}
void TransitionFlipAngular::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::FlipAngular, true); });
}
void TransitionZoomFlipX::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::ZoomFlipX, true); });
}
void TransitionZoomFlipY::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::ZoomFlipY, true); });
}
void TransitionZoomFlipAngular::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::ZoomFlipAngular, true); });
}
#endif

#if CCRS_MOVES_TransitionFade
void TransitionFade::onExit() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::ExitFade); });
}
void TransitionFade::onEnter() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_perform(ccrs_adapter::in(this), ccrs_adapter::Style::Fade, false); });
}
#endif

}  // namespace cocos2d
