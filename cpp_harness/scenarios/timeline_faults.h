// Checks of frame_faults.cpp: a timeline's callback is lost or doubled, or pulls the timeline from under its step.
#pragma once

#include <memory>

#include "checks.h"
#include "studio.h"

namespace timeline_faults {

using namespace checks;
using namespace studio;

const float kRates[] = {1.0f / 120, 1.0f / 60, 1.0f / 50, 1.0f / 30, 1.0f / 20, 0.11f, 0.9f};

inline void advance(int steps, float dt) {
    while (steps-- > 0) director()->getScheduler()->update(dt);
}

// Writes down its callbacks, as in "e3 f5 last", and after each runs `then` with that word.
struct Diary {
    Node* node = addNode<Node>();
    ActionTimeline* timeline;
    std::string text;
    std::function<void(const std::string&)> then;

    Diary(int frames, const std::vector<std::vector<int>>& events, const std::vector<int>& frameEnds)
        : timeline(runTimeline(node, frames, events)) {
        timeline->setFrameEventCallFunc([this](Frame* key) { note("e" + std::to_string(key->getFrameIndex())); });
        timeline->setLastFrameCallFunc([this] { note("last"); });
        for (int frame : frameEnds)
            timeline->addFrameEndCallFunc(frame, "key", [this, frame] { note("f" + std::to_string(frame)); });
    }
    ~Diary() { director()->getRunningScene()->removeAllChildren(); }

    void note(const std::string& word) {
        text += word + " ";
        if (then) then(word);
    }

    // Plays until so much has been written, or for 400 steps.
    bool reads(const std::string& wanted, float dt, bool goesOn = false) {
        for (int steps = 0; steps < 400 && !(goesOn && text.size() >= wanted.size()); ++steps) advance(1, dt);
        if ((goesOn ? text.substr(0, wanted.size()) : text) == wanted) return true;
        printf("at %g s a frame, wanted \"%s\" and got \"%.200s\"\n", dt, wanted.c_str(), text.c_str());
        return false;
    }
};

inline void timelineCallsEachCallbackOnceALap() {
    trace::Random random(1);
    for (int round = 0; round < 1200 && !failures(); ++round) {
        const int start = random.chance(50) ? 0 : random.between(1, 300), end = start + round % 120 + 1;
        std::vector<int> events, frameEnds;
        std::string lap;
        for (int frame = std::max(0, start - 2); frame <= end + 2; ++frame) {
            const int percent = frame <= start + 1 || frame >= end - 1 ? 40 : 3;
            const bool hasEvent = random.chance(percent), hasEnd = random.chance(percent);
            if (hasEvent) events.push_back(frame);
            if (hasEnd) frameEnds.push_back(frame);
            if (hasEvent && start <= frame && frame <= end) lap += "e" + std::to_string(frame) + " ";
            if (hasEnd && start < frame && frame <= end) lap += "f" + std::to_string(frame) + " ";
        }
        lap += "last ";
        const bool loops = random.chance(50);
        Diary diary(end + 2, {events}, frameEnds);
        diary.timeline->setTimeSpeed(random.chance(50) ? 1 : 1 + random.real(0, 3));
        diary.timeline->gotoFrameAndPlay(start, end, loops);
        const float dt = kRates[1 + random.below(6)];
        EXPECT(diary.reads(loops ? lap + lap + lap : lap, dt, loops));
    }
}

inline void slowTimelineCallsEachCallbackOnce() {
    for (int frames = 1; frames <= 40; ++frames) {
        for (float speed : {0.25f, 0.4f, 0.5f, 1.0f}) {
            Diary diary(frames, {{}}, {frames});
            diary.timeline->setTimeSpeed(speed);
            diary.timeline->gotoFrameAndPlay(0, false);
            EXPECT(diary.reads("f" + std::to_string(frames) + " last ", 1.0f / 120));
        }
    }
}

inline void timelineThatPlaysBackwardsCallsEachOnce() {
    for (float dt : kRates) {
        Diary diary(20, {{0, 7, 12, 20}}, {0, 7, 9});
        diary.then = [&](const std::string& word) { word == "f0" ? diary.timeline->pause() : void(); };
        diary.timeline->setTimeSpeed(-1);
        diary.timeline->gotoFrameAndPlay(0, 20, 20, false);
        EXPECT(diary.reads("e20 e12 f9 e7 f7 e0 f0 ", dt));
    }
}

inline void callbackReplaysItsTimeline() {
    const struct {
        const char *moment, *lap;
    } cases[] = {{"e3", "e3 "},
                 {"f5", "e3 f5 "},
                 {"e8", "e3 f5 e8 e8 "},
                 {"e12", "e3 f5 e8 e8 e12 f12 last "},
                 {"f12", "e3 f5 e8 e8 e12 f12 last "},
                 {"last", "e3 f5 e8 e8 e12 f12 last "}};
    for (const auto& it : cases) {
        for (float dt : kRates) {
            for (bool loops : {false, true}) {
                Diary diary(12, {{3, 8}, {8}, {12}}, {0, 5, 12});
                diary.then = [&](const std::string& word) {
                    if (word == it.moment) diary.timeline->gotoFrameAndPlay(0, loops);
                };
                diary.timeline->gotoFrameAndPlay(0, loops);
                EXPECT(diary.reads(std::string(it.lap) + it.lap + it.lap, dt, true));
            }
        }
    }
}

inline void callbackPausesItsTimeline() {
    for (float dt : kRates) {
        for (bool pausesTheNode : {false, true}) {
            Diary diary(12, {{3, 8}}, {5, 6, 12});
            diary.then = [&](const std::string& word) {
                if (word == "f5" || word == "last") pausesTheNode ? diary.node->pause() : diary.timeline->pause();
            };
            diary.timeline->gotoFrameAndPlay(0, true);
            EXPECT(diary.reads("e3 f5 ", dt) && diary.timeline->getCurrentFrame() == 5);
            diary.node->resume(), diary.timeline->resume();
            EXPECT(diary.reads("e3 f5 f6 e8 f12 last ", dt) && diary.timeline->getCurrentFrame() == 12);
        }
    }
}

inline void callbackFreesItsTimeline() {
    const std::string lap = "e0 e3 f5 e8 f12 last ";
    for (const std::string moment : {"e0", "e3", "f5", "e8", "last"}) {
        for (float dt : kRates) {
            for (bool freesTheNode : {false, true}) {
                Diary diary(12, {{0, 3}, {8}}, {5, 12});
                diary.then = [&](const std::string& word) {
                    if (word == moment) freesTheNode ? diary.node->removeFromParent() : diary.node->stopAllActions();
                };
                play(1);
                diary.timeline->gotoFrameAndPlay(0, true);
                EXPECT(diary.reads(lap.substr(0, lap.find(moment) + moment.size() + 1), dt));
            }
        }
    }
}

inline void timelineCallbackReplacesItself() {
    ActionTimeline* timeline = runTimeline(addNode<Node>(), 6, {{2, 4}});
    const auto calls = std::make_shared<int>();
    timeline->setFrameEventCallFunc([timeline, calls](Frame*) { timeline->clearFrameEventCallFunc(), ++*calls; });
    timeline->setLastFrameCallFunc([timeline, calls] {
        timeline->setLastFrameCallFunc([calls] { *calls += 100; });
        *calls += 10;
    });
    timeline->gotoFrameAndPlay(0, false), advance(9, 1.0f / 60);
    timeline->gotoFrameAndPlay(0, false), advance(9, 1.0f / 60);
    EXPECT(*calls == 111 && calls.use_count() == 2);
}

inline void eventRemovesTheTracks() {
    Diary diary(12, {{3, 4, 5}, {8}, {9}}, {});
    diary.then = [&](const std::string&) {
        while (!diary.timeline->getTimelines().empty())
            diary.timeline->removeTimeline(diary.timeline->getTimelines().back());
    };
    play(1);
    diary.timeline->gotoFrameAndPlay(0, false);
    EXPECT(diary.reads("e3 last ", 0.9f));
}

inline void eventOnTheFirstFrameReplaysWithoutEnd() {
    Diary diary(12, {{0}}, {});
    diary.then = [&](const std::string& word) { word == "e0" ? diary.timeline->gotoFrameAndPlay(0, false) : void(); };
    diary.timeline->gotoFrameAndPlay(0, false);
    expectStillWorks();
}

inline void keptTimelineOutlivesItsNode() {
    Diary diary(12, {{0, 3}}, {});
    const RefPtr<ActionTimeline> kept = diary.timeline;
    play(1);
    diary.node->removeFromParent();
    EXPECT(!kept->getTarget());
    kept->gotoFrameAndPlay(0, false);
    kept->step(0.06f);
    EXPECT(diary.text == "e0 e3 ");
}

}  // namespace timeline_faults
