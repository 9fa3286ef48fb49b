// The way from cocostudio to Rust. It leads through the engine's own library, since cocostudio may be another.
#pragma once

#include "2d/CCAction.h"
#include "ccrs_adapter.h"

namespace ccrs_adapter {

CC_DLL void stepTimeline(const TimelineView& timeline, float dt);
CC_DLL void moveTracks(const TimelineView& timeline, int frame, bool seeks);
CC_DLL void emitFrameEvent(const TimelineView& timeline, void* keyFrame, int frame);

}  // namespace ccrs_adapter
