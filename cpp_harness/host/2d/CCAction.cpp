#include "2d/CCAction.h"

#include "2d/CCActionInterval.h"
#include "base/CCDirector.h"

namespace cocos2d {

Follow::~Follow() { CC_SAFE_RELEASE(_followedNode); }

}  // namespace cocos2d

#include "CCAction.inl"
