#include "base/CCScheduler.h"

#include <climits>

namespace cocos2d {

const int Scheduler::PRIORITY_SYSTEM = INT_MIN;
const int Scheduler::PRIORITY_NON_SYSTEM_MIN = INT_MIN + 1;

}  // namespace cocos2d

#include "CCScheduler.inl"
