// Action, Speed and Follow.
#include "2d/CCActionInterval.h"
#include "action_forwards.h"

namespace cocos2d {

#if CCRS_MOVES_Action
Action::~Action() { ccrs_adapter::ccrs_engine_action_died(CCRS_THIS); }
CCRS_START(Action)
CCRS_STOP(Action)
CCRS_IS_DONE(Action)
#endif

#if CCRS_MOVES_Speed
bool Speed::initWithAction(ActionInterval* action, float speed) {
    return CCRS_INIT(Speed, 0).around(action).with(speed).into(this);
}
void Speed::setInnerAction(ActionInterval* action) {
    ccrs_adapter::ccrs_engine_set_speed_inner(CCRS_THIS, action);
}
CCRS_VARIANT(Speed)
CCRS_STOP(Speed)
CCRS_STEP(Speed)
CCRS_IS_DONE(Speed)
CCRS_DESTROY(Speed)
#endif

#if CCRS_MOVES_Follow
bool Follow::initWithTargetAndOffset(Node* followed, float x, float y, const Rect& world) {
    return CCRS_INIT(Follow, 0)
        .on(followed)
        .with(x, y, world.origin.x, world.origin.y, world.size.width, world.size.height)
        .into(this);
}
CCRS_COPIES(Follow)
CCRS_STOP(Follow)
CCRS_STEP(Follow)
CCRS_IS_DONE(Follow)
#endif

}  // namespace cocos2d
