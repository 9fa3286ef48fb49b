// The engine's transitions for Rust's descriptions.
#pragma once

#include "2d/CCTransition.h"
#include "base/CCDirector.h"
#include "extras_support.h"

namespace ccrs_adapter {

inline cocos2d::Node* makeTransition(Style style, float seconds, cocos2d::Node* node, int32_t orientation, Rgb color) {
    using namespace cocos2d;
    Scene* scene = static_cast<Scene*>(node);
#define CCRS_PLAIN(name) \
    case Style::name: return Transition##name::create(seconds, scene);
#define CCRS_FLIP(name) \
    case Style::name:   \
        return Transition##name::create(seconds, scene, static_cast<TransitionScene::Orientation>(orientation));
    // clang-format off
    switch (style) {
        CCRS_PLAIN(RotoZoom) CCRS_PLAIN(JumpZoom) CCRS_PLAIN(ShrinkGrow)
        CCRS_PLAIN(MoveInL) CCRS_PLAIN(MoveInR) CCRS_PLAIN(MoveInT) CCRS_PLAIN(MoveInB)
        CCRS_PLAIN(SlideInL) CCRS_PLAIN(SlideInR) CCRS_PLAIN(SlideInT) CCRS_PLAIN(SlideInB)
        CCRS_FLIP(FlipX) CCRS_FLIP(FlipY) CCRS_FLIP(FlipAngular)
        CCRS_FLIP(ZoomFlipX) CCRS_FLIP(ZoomFlipY) CCRS_FLIP(ZoomFlipAngular)
        case Style::Fade: break;
    }
    // clang-format on
    return TransitionFade::create(seconds, scene, Color3B(color.r, color.g, color.b));
}

class RustTransition : public cocos2d::TransitionScene {
public:
    static cocos2d::Node* make(TransitionCode* owned, float seconds, cocos2d::Node* scene) {
        RustTransition* transition = new RustTransition(owned);
        transition->autorelease();
        return transition->initWithDuration(seconds, static_cast<cocos2d::Scene*>(scene)) ? transition : nullptr;
    }
    static bool leadsTo(cocos2d::Node* scene) {
        RustTransition* running = dynamic_cast<RustTransition*>(cocos2d::Director::getInstance()->getRunningScene());
        return running && running->_inScene == scene;
    }
    ~RustTransition() override { ccrs_extras_free_transition(_code); }
    void onEnter() override { TransitionScene::onEnter(), ccrs_extras_play_transition(_code, this, true); }
    void onExit() override { ccrs_extras_play_transition(_code, this, false), TransitionScene::onExit(); }

private:
    explicit RustTransition(TransitionCode* owned) : _code(owned) {}
    TransitionCode* _code;
};

}  // namespace ccrs_adapter
