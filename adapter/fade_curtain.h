// The layer that a TransitionFade draws. Its tag is known only inside CCTransition.cpp.
#pragma once

#include "ccrs_adapter.h"

namespace ccrs_adapter {

#if CCRS_MOVES_TransitionFade
cocos2d::Node* addCurtain(cocos2d::Node* node) {
    const auto fade = static_cast<cocos2d::TransitionFade*>(node);
    const int tag = static_cast<int>(cocos2d::kSceneFade);
    fade->addChild(cocos2d::LayerColor::create(fade->*CCRS_MEMBER(TransitionFade, _color)), 2, tag);
    return fade->getChildByTag(tag);
}
void removeCurtain(cocos2d::Node* fade) { fade->removeChildByTag(static_cast<int>(cocos2d::kSceneFade), false); }
#else
cocos2d::Node* addCurtain(cocos2d::Node*) { return nullptr; }
void removeCurtain(cocos2d::Node*) {}
#endif

}  // namespace ccrs_adapter
