// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

}  // namespace cocos2d
