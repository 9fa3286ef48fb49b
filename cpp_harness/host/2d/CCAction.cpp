#include "2d/CCAction.h"

#include "2d/CCActionInterval.h"
#include "base/CCDirector.h"

namespace cocos2d {

Action::Action() {}
std::string Action::description() const { return "<Action | Tag = " + std::to_string(_tag); }
void Action::step(float) {}
void Action::update(float) {}

Speed* Speed::create(ActionInterval* action, float speed) {
    Speed* made = new Speed();
    return standin::pooledIf(made, made->initWithAction(action, speed));
}

Follow* Follow::createWithOffset(Node* followed, float x, float y, const Rect& world) {
    Follow* made = new Follow();
    return standin::pooledIf(made, made->initWithTargetAndOffset(followed, x, y, world));
}

Follow::~Follow() { CC_SAFE_RELEASE(_followedNode); }

}  // namespace cocos2d

#include "CCAction.inl"
