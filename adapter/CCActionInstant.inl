// The actions that take no time.
#include "action_forwards.h"

#define CCRS_INSTANT(Class, Reversed) CCRS_UPDATE(Class) CCRS_CLONE(Class) CCRS_REVERSE(Class, Reversed)

namespace cocos2d {

#if CCRS_MOVES_ActionInstant
CCRS_START_AS(ActionInstant, CCRS_CLASS(Instant))
CCRS_STEP_AS(ActionInstant, CCRS_CLASS(Instant))
CCRS_UPDATE_AS(ActionInstant, CCRS_CLASS(Instant))
CCRS_IS_DONE_AS(ActionInstant, CCRS_CLASS(Instant))
#endif

#if CCRS_MOVES_Show
CCRS_INSTANT(Show, ActionInstant)
#endif

#if CCRS_MOVES_Hide
CCRS_INSTANT(Hide, ActionInstant)
#endif

#if CCRS_MOVES_ToggleVisibility
CCRS_INSTANT(ToggleVisibility, ToggleVisibility)
#endif

#if CCRS_MOVES_RemoveSelf
bool RemoveSelf::init(bool cleansUp) { return CCRS_INIT(RemoveSelf, 0).counting(cleansUp).into(this); }
CCRS_INSTANT(RemoveSelf, RemoveSelf)
#endif

#if CCRS_MOVES_FlipX
bool FlipX::initWithFlipX(bool flipped) { return CCRS_INIT(FlipX, 0).counting(flipped).into(this); }
CCRS_INSTANT(FlipX, FlipX)
#endif

#if CCRS_MOVES_FlipY
bool FlipY::initWithFlipY(bool flipped) { return CCRS_INIT(FlipY, 0).counting(flipped).into(this); }
CCRS_INSTANT(FlipY, FlipY)
#endif

#if CCRS_MOVES_Place
bool Place::initWithPosition(const Vec2& at) { return CCRS_INIT(Place, 0).with(at.x, at.y).into(this); }
CCRS_INSTANT(Place, Place)
#endif

#if CCRS_MOVES_CallFunc
CCRS_UPDATE(CallFunc)
CCRS_REVERSE(CallFunc, CallFunc)
#endif

}  // namespace cocos2d
