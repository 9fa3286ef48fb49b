// An ActionTimeline's tracks and callbacks, and the engine's statement for each `TimelineCall`.
#pragma once

#include "ccrs_config.h"

#if CCRS_MOVES_ActionTimeline
#include <functional>
#include <typeinfo>

#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"
#include "2d/CCNode.h"
#include "field_offsets.h"
#include "timeline_entries.h"

namespace ccrs_adapter {

// Calls a listener that may clear or replace itself. A copy would lose what a mutable one changes.
template <class... Values>
class ListenerCall {
public:
    using Listener = std::function<void(Values...)>;

    explicit ListenerCall(Listener& field) : _field(field), _called(&_running) {
        if (const Forward* outer = field.template target<Forward>()) {
            _called = outer->to;
        } else {
            _running.swap(field), field = Forward{&_running};
        }
    }
    ~ListenerCall() {
        const Forward* left = _field.template target<Forward>();
        if (left && left->to == &_running) _field.swap(_running);
    }
    void operator()(Values... values) const { (*_called)(values...); }

private:
    struct Forward {
        const Listener* to;
        void operator()(Values... values) const { (*to)(values...); }
    };

    Listener &_field, _running;
    const Listener* _called;
};

// If a callback frees an object that the engine's code above it still uses, the autorelease pool takes the object.
class Reprieve {
public:
    explicit Reprieve(cocos2d::Ref* object) : _object(object && object->getReferenceCount() > 0 ? object : nullptr) {
        if (_object) _object->retain();
    }
    ~Reprieve() {
        if (_object) _object->getReferenceCount() == 1 ? void(_object->autorelease()) : _object->release();
    }
    Reprieve(const Reprieve&) = delete;
    Reprieve& operator=(const Reprieve&) = delete;

private:
    cocos2d::Ref* _object;
};

// It derives from the class only to name its protected members.
struct OpenedTimeline : cocostudio::timeline::ActionTimeline {
    using Plain = cocostudio::timeline::ActionTimeline;
    using KeyFrame = cocostudio::timeline::Frame;
    using Opened = OpenedTimeline;
    struct Track : cocostudio::timeline::Timeline {
        using Timeline::_currentKeyFrame;
    };

    static Plain* of(cocos2d::Action* action) { return static_cast<Plain*>(action); }

    static bool has(cocos2d::Action* action, TimelineListener listener) {
        if (listener == TimelineListener::LastFrame) return bool(of(action)->*&Opened::_lastFrameListener);
        return of(action)->*&Opened::_frameEventListener || typeid(*action) != typeid(Plain);
    }

    static bool firstFrameEnd(cocos2d::Action* action, int first, int last, int* found) {
        const auto& all = of(action)->*&Opened::_frameEndCallFuncs;
        auto entry = first <= last ? all.lower_bound(first) : all.upper_bound(first);
        if (entry == (first <= last ? all.end() : all.begin())) return false;
        *found = (first <= last ? entry : --entry)->first;
        return first <= last ? *found <= last : *found >= last;
    }

    static void listEvents(cocos2d::Action* action, void (*add)(void*, const EventKey*), void* list) {
        size_t track = 0;
        for (const auto timeline : of(action)->*&Opened::_timelineList) {
            const auto& keys = timeline->getFrames();
            size_t place = 0;
            for (KeyFrame* key : keys) {
                // A track's key frames are all of one class.
                if (!key->isEnterWhenPassed() || !dynamic_cast<cocostudio::timeline::EventFrame*>(key)) break;
                const EventKey event = {track, place++, static_cast<int>(key->getFrameIndex()),
                                        key == timeline->*&Track::_currentKeyFrame, key == keys.back()};
                add(list, &event);
            }
            ++track;
        }
    }

    template <TimelineCall step>
    static void call(cocos2d::Action* action, int frame) {
        Plain* timeline = of(action);
        switch (step) {
        case TimelineCall::StepTracks: return (timeline->*&Opened::stepToFrame)(frame);
        case TimelineCall::FrameEnd: return (timeline->*&Opened::emitFrameEndCallFuncs)(frame);
        case TimelineCall::LastFrame:
            if (has(action, TimelineListener::LastFrame)) ListenerCall<>(timeline->*&Opened::_lastFrameListener)();
            return;
        case TimelineCall::Restart:
            return timeline->gotoFrameAndPlay(timeline->*&Opened::_startFrame, timeline->*&Opened::_endFrame,
                                              timeline->*&Opened::_loop);
        }
    }

    template <bool seeks>
    static size_t moveEach(cocos2d::Action* action, size_t at, size_t end, int frame, const bool* halts) {
        const auto& tracks = of(action)->*&Opened::_timelineList;
        while (at < end && at < static_cast<size_t>(tracks.size())) {
            const auto track = *(tracks.begin() + static_cast<ptrdiff_t>(at++));
            seeks ? track->gotoFrame(frame) : track->stepToFrame(frame);
            if (*halts) return at;
        }
        return 0;
    }

    static void emitAt(cocos2d::Action* action, size_t track, size_t place) {
        const auto& tracks = of(action)->*&Opened::_timelineList;
        if (track >= static_cast<size_t>(tracks.size())) return;
        const auto& keys = tracks.at(static_cast<ssize_t>(track))->getFrames();
        if (place < static_cast<size_t>(keys.size()))
            (of(action)->*&Opened::emitFrameEvent)(keys.at(static_cast<ssize_t>(place)));
    }

    static void listen(cocos2d::Action* action, void* keyFrame) {
        KeyFrame* key = static_cast<KeyFrame*>(keyFrame);
        const Reprieve node(action->getTarget()), track(key ? key->getTimeline() : nullptr), frame(key);
        auto& listener = of(action)->*&Opened::_frameEventListener;
        if (listener) ListenerCall<KeyFrame*>{listener}(key);
    }

    static TimelineCalls table() {
        return {has,
                firstFrameEnd,
                listEvents,
                {call<TimelineCall::StepTracks>, call<TimelineCall::FrameEnd>, call<TimelineCall::LastFrame>,
                 call<TimelineCall::Restart>},
                {moveEach<false>, moveEach<true>},
                emitAt,
                listen,
                offsetOf<Plain, double>(&Opened::_time),
                offsetOf<Plain, float>(&Opened::_timeSpeed),
                offsetOf<Plain, float>(&Opened::_frameInternal),
                offsetOf<Plain, bool>(&Opened::_playing),
                offsetOf<Plain, int>(&Opened::_currentFrame),
                offsetOf<Plain, int>(&Opened::_startFrame),
                offsetOf<Plain, int>(&Opened::_endFrame),
                offsetOf<Plain, bool>(&Opened::_loop)};
    }

    static TimelineView view(Plain* timeline) {
        static const TimelineCalls calls = table();
        const size_t tracks = static_cast<size_t>((timeline->*&Opened::_timelineList).size());
        return {timeline, &calls, tracks, typeid(*timeline) == typeid(Plain)};
    }
};

}  // namespace ccrs_adapter
#endif
