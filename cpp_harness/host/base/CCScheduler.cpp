#include "base/CCScheduler.h"

#include <climits>

namespace cocos2d {

const int Scheduler::PRIORITY_SYSTEM = INT_MIN;
const int Scheduler::PRIORITY_NON_SYSTEM_MIN = INT_MIN + 1;

}  // namespace cocos2d

// A game has no copy of this file if its one unit stays.
#if CCRS_MOVES_Scheduler
#include "CCScheduler.inl"
#endif
