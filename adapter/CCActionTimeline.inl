// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "timeline_calls.h"

namespace cocostudio {
namespace timeline {

#if CCRS_MOVES_ActionTimeline
#if !CCRS_TIMELINE_HAS_OWN_STEP
void ActionTimeline::step(float dt) {
    if (_playing && !_timelineMap.empty() && _duration != 0) ccrs_adapter::stepTimeline(ccrs_adapter::OpenedTimeline::view(this), dt);
}
#endif
void ActionTimeline::stepToFrame(int frame) {
    ccrs_adapter::moveTracks(ccrs_adapter::OpenedTimeline::view(this), frame, false);
}
void ActionTimeline::gotoFrame(int frame) {
    if (_target) ccrs_adapter::moveTracks(ccrs_adapter::OpenedTimeline::view(this), frame, true);
}
void ActionTimeline::emitFrameEvent(Frame* key) {
    if (_frameEventListener) ccrs_adapter::emitFrameEvent(ccrs_adapter::OpenedTimeline::view(this), key, key ? static_cast<int>(key->getFrameIndex()) : 0);
}
#endif

}  // namespace timeline
}  // namespace cocostudio
