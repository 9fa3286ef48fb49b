// The action that drives a named property.
#include "action_forwards.h"

namespace cocos2d {

#if CCRS_MOVES_ActionTween
bool ActionTween::initWithDuration(float duration, const std::string& key, float from, float to) {
    _key = key;
    return CCRS_INIT(ActionTween, duration).with(from, to).into(this);
}
CCRS_LEAF(ActionTween)
#endif

}  // namespace cocos2d
