// cocostudio's ActionTimeline: its steps, its three kinds of callback, and calls on it from inside those.
#include "studio.h"
#include "trace.h"

namespace {

using namespace trace;
using namespace studio;

struct World {
    RefPtr<Node> node;
    RefPtr<ActionTimeline> timeline;
    int reentryPercent = 0, callsLeft = 0;
} world;

// A key frame of a property.
class Pose : public Frame {
public:
    static Pose* create() {
        Pose* key = new Pose();
        key->autorelease();
        return key;
    }
    void onEnter(Frame* next, int current) override {
        line("key %u to %u at %d", _frameIndex, next->getFrameIndex(), current);
    }
    Frame* clone() override { return nullptr; }

protected:
    void onApply(float fraction) override { line("key %u at %s", _frameIndex, numbers({fraction}).c_str()); }
};

class Subclass : public ActionTimeline {
protected:
    void gotoFrame(int frame) override { line("gotoFrame %d", frame), ActionTimeline::gotoFrame(frame); }
    void stepToFrame(int frame) override { line("stepToFrame %d", frame), ActionTimeline::stepToFrame(frame); }
    void emitFrameEvent(Frame* key) override { line("emit"), ActionTimeline::emitFrameEvent(key); }
    void emitFrameEndCallFuncs(int frame) override {
        line("end of %d", frame), ActionTimeline::emitFrameEndCallFuncs(frame);
    }
};

int anyFrame() { return rng().between(0, world.timeline->getDuration()); }

std::vector<int> anyKeys() {
    std::vector<int> frames;
    const int duration = world.timeline->getDuration();
    for (int frame = 0; frame <= duration; ++frame)
        if (rng().chance(frame == 0 || frame == duration ? 50 : 12)) frames.push_back(frame);
    return frames;
}

void randomCall();

void hear(const char* what, int frame) {
    line("%s %d at %d playing %d", what, frame, world.timeline->getCurrentFrame(), world.timeline->isPlaying());
    if (world.callsLeft > 0 && rng().chance(world.reentryPercent)) --world.callsLeft, randomCall();
}

void addFrameEnd() {
    const int frame = rng().chance(30) ? world.timeline->getDuration() : anyFrame();
    world.timeline->addFrameEndCallFunc(frame, "key", [frame] { hear("frame end", frame); });
}

void randomCall() {
    static const float speeds[] = {1, 1, 0.5f, 0.4f, 2, 3.7f, 0, -1};
    ActionTimeline* timeline = world.timeline;
    const int choice = rng().below(12), one = anyFrame(), other = anyFrame(), third = anyFrame();
    const bool loops = rng().chance(50);
    line("call %d", choice);
    switch (choice) {
    case 0:
    case 1: return timeline->gotoFrameAndPlay(0, loops);
    case 2: return timeline->gotoFrameAndPlay(std::min(one, other), std::max(one, other), loops);
    case 3: return timeline->gotoFrameAndPlay(one, other, third, loops);
    case 4: return timeline->gotoFrameAndPause(one);
    case 5: return timeline->pause();
    case 6: return timeline->resume();
    case 7: return timeline->setCurrentFrame(one);
    case 8: return timeline->setTimeSpeed(speeds[rng().below(8)]);
    case 9: return addFrameEnd();
    case 10: return timeline->removeFrameEndCallFuncs(one);
    default:
        return world.node->getNumberOfRunningActions() ? world.node->stopAllActions() : runOn(world.node, timeline);
    }
}

void play(int callPercent, int reentryPercent) {
    const Clock clock;
    world.node = Node::create();
    Director::getInstance()->getRunningScene()->addChild(world.node);
    ActionTimeline* timeline = rng().chance(25) ? new Subclass() : new ActionTimeline();
    world.timeline = timeline, timeline->release();
    timeline->setDuration(rng().between(1, 40));
    for (int tracks = rng().between(1, 4); tracks > 0; --tracks)
        rng().chance(50) ? addTrack<Pose>(timeline, anyKeys()) : addTrack(timeline, anyKeys());
    if (rng().chance(70)) timeline->setFrameEventCallFunc([](Frame* key) { hear("event", int(key->getFrameIndex())); });
    if (rng().chance(60)) timeline->setLastFrameCallFunc([] { hear("last frame", 0); });
    for (int count = rng().below(3); count > 0; --count) addFrameEnd();
    const bool playsFirst = rng().chance(30), loops = rng().chance(50);
    if (playsFirst) timeline->gotoFrameAndPlay(0, loops);
    runOn(world.node, timeline);
    if (!playsFirst) timeline->gotoFrameAndPlay(0, loops);
    world.reentryPercent = reentryPercent;
    for (int frame = 0; frame < 60; ++frame) {
        world.callsLeft = 3;
        if (rng().chance(callPercent)) randomCall();
        Director::getInstance()->getScheduler()->update(clock.next());
        line("frame %d playing %d", timeline->getCurrentFrame(), timeline->isPlaying());
    }
}

void steps() { play(0, 0); }
void calls() { play(8, 0); }
void reentrantCalls() { play(3, 30); }

void tidyUp() {
    world.node->removeFromParent();
    world = World();
    PoolManager::getInstance()->getCurrentPool()->clear();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv, {{"steps", steps}, {"calls", calls}, {"reentrant-calls", reentrantCalls}}, tidyUp);
}
