// `copyWithZone`, which gives an object that the caller owns, or fills the one that a subclass has made.
#pragma once

#include "ccrs_adapter.h"

namespace ccrs_adapter {

cocos2d::Ref* copy(cocos2d::Action* action, Class of, cocos2d::CCZone* zone);

}  // namespace ccrs_adapter
