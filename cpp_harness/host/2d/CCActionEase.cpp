#include "2d/CCActionEase.h"

namespace cocos2d {

ActionInterval* ActionEase::getInnerAction() { return _inner; }

EaseRateAction* EaseRateAction::create(ActionInterval* action, float rate) {
    EaseRateAction* made = new EaseRateAction();
    return standin::pooledIf(made, made->initWithAction(action, rate));
}

EaseBezierAction* EaseBezierAction::create(ActionInterval* action) {
    EaseBezierAction* made = new EaseBezierAction();
    return standin::pooledIf(made, made->initWithAction(action));
}

}  // namespace cocos2d

#include "CCActionEase.inl"
