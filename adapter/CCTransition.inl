// TransitionScene, and the transitions that need no rendering of their own.
#include "ccrs_adapter.h"

#define CCRS_TRANSITION_STEP(step) \
    ccrs_adapter::ccrs_engine_transition_step(ccrs_adapter::in(this), ccrs_adapter::TransitionStep::step)

#define CCRS_ON_ENTER(style, orientation)                                                            \
    void Transition##style::onEnter() {                                                              \
        const ccrs_adapter::Hold hold(this);                                                         \
        TransitionScene::onEnter();                                                                  \
        ccrs_adapter::ccrs_engine_perform(this, ccrs_adapter::Style::style, orientation);            \
    }
#define CCRS_FLIP(style) CCRS_ON_ENTER(style, static_cast<int>(_orientation))
#define CCRS_EASE_ACTION(style)                                                                      \
    ActionInterval* Transition##style::easeActionWithAction(ActionInterval* action) {                \
        return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_ease(action));      \
    }
#define CCRS_INIT_SCENES(style) \
    void Transition##style::initScenes() { ccrs_adapter::ccrs_engine_place_scenes(this, ccrs_adapter::Style::style); }
#define CCRS_MOVE(style)                                                                                        \
    ActionInterval* Transition##style::action() {                                                               \
        return static_cast<ActionInterval*>(ccrs_adapter::ccrs_engine_transition_move(this, ccrs_adapter::Style::style)); \
    }
#define CCRS_SLIDE(style)                                                                                          \
    void Transition##style::sceneOrder() { ccrs_adapter::ccrs_engine_order_scenes(this, ccrs_adapter::Style::style); } \
    CCRS_INIT_SCENES(style) CCRS_MOVE(style)

namespace cocos2d {

#if CCRS_MOVES_TransitionScene
TransitionScene::TransitionScene()
    : _inScene(nullptr), _outScene(nullptr), _duration(0), _isInSceneOnTop(false), _isSendCleanupToScene(false) {
    CCRS_TRANSITION_STEP(Construct);
}
TransitionScene::~TransitionScene() { CCRS_TRANSITION_STEP(Destroy); }
bool TransitionScene::initWithDuration(float duration, Scene* scene) {
    return Scene::init() && ccrs_adapter::ccrs_engine_transition_init(this, duration, scene);
}
void TransitionScene::sceneOrder() { _isInSceneOnTop = true; }
void TransitionScene::onEnter() { const ccrs_adapter::Hold hold(this); CCRS_TRANSITION_STEP(Enter); }
void TransitionScene::onExit() { const ccrs_adapter::Hold hold(this); CCRS_TRANSITION_STEP(Exit); }
void TransitionScene::cleanup() { const ccrs_adapter::Hold hold(this); CCRS_TRANSITION_STEP(Cleanup); }
void TransitionScene::setNewScene(float) { CCRS_TRANSITION_STEP(HandOver); }
// An action may call these two on a transition that is gone, so nothing here reads it.
void TransitionScene::hideOutShowIn() { CCRS_TRANSITION_STEP(HideOutShowIn); }
void TransitionScene::finish() { CCRS_TRANSITION_STEP(Finish); }
#endif

#if CCRS_MOVES_TransitionRotoZoom
CCRS_ON_ENTER(RotoZoom, 0)
#endif

#if CCRS_MOVES_TransitionJumpZoom
CCRS_ON_ENTER(JumpZoom, 0)
#endif

#if CCRS_MOVES_TransitionShrinkGrow
CCRS_ON_ENTER(ShrinkGrow, 0)
CCRS_EASE_ACTION(ShrinkGrow)
#endif

#if CCRS_MOVES_TransitionMoveIn
CCRS_ON_ENTER(MoveInL, 0)
CCRS_EASE_ACTION(MoveInL)
CCRS_MOVE(MoveInL)
CCRS_INIT_SCENES(MoveInL)
CCRS_INIT_SCENES(MoveInR)
CCRS_INIT_SCENES(MoveInT)
CCRS_INIT_SCENES(MoveInB)
#endif

#if CCRS_MOVES_TransitionSlideIn
CCRS_ON_ENTER(SlideInL, 0)
CCRS_EASE_ACTION(SlideInL)
CCRS_SLIDE(SlideInL)
CCRS_SLIDE(SlideInR)
CCRS_SLIDE(SlideInT)
CCRS_SLIDE(SlideInB)
#endif

#if CCRS_MOVES_TransitionFlip
CCRS_FLIP(FlipX)
CCRS_FLIP(FlipY)
CCRS_FLIP(FlipAngular)
CCRS_FLIP(ZoomFlipX)
CCRS_FLIP(ZoomFlipY)
CCRS_FLIP(ZoomFlipAngular)
#endif

#if CCRS_MOVES_TransitionFade
CCRS_ON_ENTER(Fade, 0)
void TransitionFade::onExit() {
    const ccrs_adapter::Hold hold(this);
    TransitionScene::onExit();
    removeChildByTag(static_cast<int>(kSceneFade), false);
}
#endif

}  // namespace cocos2d

#if CCRS_MOVES_TransitionFade
cocos2d::Node* ccrs_adapter::addCurtain(cocos2d::Node* node) {
    const auto fade = static_cast<cocos2d::TransitionFade*>(node);
    const int tag = static_cast<int>(cocos2d::kSceneFade);
    fade->addChild(cocos2d::LayerColor::create(fade->*CCRS_MEMBER(TransitionFade, _color)), 2, tag);
    return fade->getChildByTag(tag);
}
#endif
