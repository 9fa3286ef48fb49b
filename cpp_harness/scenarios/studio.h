// Makes cocostudio's timelines without a file of the editor.
#pragma once

#include "releases.h"
#ifdef AX_VERSION
#include "cocostudio/ActionTimeline/ActionTimeline.h"
#include "cocostudio/ComExtensionData.h"
#else
#include "cocostudio/ActionTimeline/CCActionTimeline.h"
#include "cocostudio/CCComExtensionData.h"
#endif

namespace studio {

USING_NS_CC;
using namespace cocostudio::timeline;

// A track that has a key frame of the class `Key` on each of these frames.
template <class Key = EventFrame>
Timeline* addTrack(ActionTimeline* timeline, const std::vector<int>& frames) {
    Timeline* track = Timeline::create();
    track->setActionTag(1);
    for (int frame : frames) {
        Key* key = Key::create();
        key->setFrameIndex(static_cast<unsigned>(frame));
        track->addFrame(key);
    }
    timeline->addTimeline(track);
    return track;
}

inline void runOn(Node* node, ActionTimeline* timeline) {
    cocostudio::ComExtensionData* data = cocostudio::ComExtensionData::create();
    data->setActionTag(1);
    if (!node->getComponent(data->getName())) node->addComponent(data);
    node->runAction(timeline);
}

// It has a track for each list of frames with events.
inline ActionTimeline* runTimeline(Node* node, int frames, const std::vector<std::vector<int>>& events = {{}}) {
    ActionTimeline* timeline = ActionTimeline::create();
    timeline->setDuration(frames);
    for (const std::vector<int>& track : events) addTrack(timeline, track);
    runOn(node, timeline);
    return timeline;
}

}  // namespace studio
