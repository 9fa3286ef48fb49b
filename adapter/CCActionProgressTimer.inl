// The actions that drive a progress bar.
#include "action_forwards.h"

namespace cocos2d {

#if CCRS_MOVES_ProgressTo
CCRS_INIT_WITH(ProgressTo, with(to), float to)
CCRS_LEAF(ProgressTo)
#endif

#if CCRS_MOVES_ProgressFromTo
CCRS_INIT_WITH(ProgressFromTo, with(from, to), float from, float to)
CCRS_LEAF(ProgressFromTo)
#endif

}  // namespace cocos2d
