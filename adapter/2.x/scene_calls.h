// Rust's calls on the Director and on transitions that 2.x makes in its own way, for ccrs_scene_calls.cpp.
#pragma once

#include "ccrs_adapter.h"

namespace ccrs_adapter {

using HandOver = void (cocos2d::TransitionScene::*)(float);
CCRS_OPEN(setNewScene, HandOver, &cocos2d::TransitionScene::setNewScene);

namespace {

using namespace cocos2d;

// The functions of the later releases' Vector.
struct SceneStack {
    ssize_t size() const { return static_cast<ssize_t>(scenes->count()); }
    Node* at(ssize_t index) const { return static_cast<Node*>(scenes->objectAtIndex(static_cast<unsigned>(index))); }
    void pushBack(Scene* scene) const { scenes->addObject(scene); }
    void popBack() const {
        // The array would release it while it still lists it.
        const Hold held(scenes->lastObject());
        scenes->removeLastObject();
    }
    CCArray* scenes;
};

SceneStack stackOf(Director* director) { return {director->*CCRS_MEMBER(Director, m_pobScenesStack)}; }

SEL_SCHEDULE handOver() { return static_cast<SEL_SCHEDULE>(setNewScene()); }

// The target of a CallFunc, which takes only a selector.
class CueTarget : public Ref {
public:
    explicit CueTarget(const Cue<Node*>& cue) : _cue(cue), _held(cue.retains ? cue.transition : nullptr) {}
    void fire() { ccrs_engine_fire_cue(&_cue); }

private:
    const Cue<Node*> _cue;
    const Hold _held;
};

// Lends any node a selector.
struct Watched : Node {
    void watch(float dt) { ccrs_engine_watch_transition(this, dt); }
};

void addOwnCalls(SceneCalls& calls) {
    calls.createCue = [](const Cue<Node*>* cue) -> Action* {
        return CallFunc::create((new CueTarget(*cue))->autorelease(), static_cast<SEL_CallFunc>(&CueTarget::fire));
    };
    calls.clearCamera = [](Node* scene) { scene->getCamera()->restore(); };
    calls.setInputEnabled = [](Node*, bool enabled) {
        Director::sharedDirector()->getTouchDispatcher()->setDispatchEvents(enabled);
    };
    calls.scheduleWatch = [](Node* node, bool scheduled) {
        const auto watch = static_cast<SEL_SCHEDULE>(&Watched::watch);
        scheduled ? node->schedule(watch) : node->unschedule(watch);
    };
}

}  // namespace
}  // namespace ccrs_adapter
