#include "2d/CCTransition.h"

#include "2d/CCActionCamera.h"
#include "2d/CCActionEase.h"
#include "2d/CCActionInstant.h"
#include "2d/CCLayer.h"
#include "base/CCEventDispatcher.h"

namespace cocos2d {

// The tag of the layer that a fade draws.
const unsigned int kSceneFade = 0xFADEFADE;

void TransitionScene::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    (_isInSceneOnTop ? _outScene : _inScene)->visit(renderer, transform, flags);
    (_isInSceneOnTop ? _inScene : _outScene)->visit(renderer, transform, flags);
}

// These two report success whatever the base class says, as the engine's do.
bool TransitionSceneOriented::initWithDuration(float duration, Scene* scene, Orientation orientation) {
    if (TransitionScene::initWithDuration(duration, scene)) _orientation = orientation;
    return true;
}

bool TransitionFade::initWithDuration(float duration, Scene* scene, const Color3B& color) {
    if (TransitionScene::initWithDuration(duration, scene)) _color = Color4B(color, 0);
    return true;
}

}  // namespace cocos2d

#include "CCTransition.inl"
