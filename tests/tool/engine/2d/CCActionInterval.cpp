#include "2d/CCActionInterval.h"
#include "CCAction.h"

NS_CC_BEGIN

static float blend(float from, float by) { return clamp(from + by); }

void ActionInterval::step(float seconds)
{
    update(seconds);
}

MoveBy* MoveBy::create(float distance) { return make<MoveBy>(distance); }

MoveBy* MoveBy::reverse() const { return create(-_distance); }

void MoveBy::update(float progress)
{
#if TOY_STACKS
    note("a brace in a string: }");
#endif
    _target->shift(blend(_from, _distance * progress));
}

bool ActionFloat::initWithDuration(Callback callback) { return keep(callback); }

int lastLine() { return __LINE__; }

NS_CC_END
