// Holds a timeline while Rust works on it.
#include "timeline_entries.h"

#if CCRS_MOVES_ActionTimeline
namespace ccrs_adapter {

void stepTimeline(const TimelineView& timeline, float dt) {
    holding(in(timeline.action), [&] { ccrs_engine_timeline_step(&timeline, dt); });
}

void moveTracks(const TimelineView& timeline, int frame, bool seeks) {
    holding(in(timeline.action), [&] { ccrs_engine_timeline_move(&timeline, frame, seeks); });
}

void emitFrameEvent(const TimelineView& timeline, void* keyFrame, int frame) {
    holding(in(timeline.action), [&] { ccrs_engine_timeline_emit(&timeline, keyFrame, frame); });
}

}  // namespace ccrs_adapter
#endif
