// Scenes that trace their lifecycle, and random calls that switch between them. One file of a program includes this.
#pragma once

#include <functional>

#include "probe.h"

namespace {

using namespace trace;
USING_NS_CC;

Director* director() { return Director::getInstance(); }

int casesEnded;  // Nodes left over from an earlier case stay silent.
int scenesMade;
int framesPlayed;
int depth;  // Of the scene stack, so that no case pops the last scene.

template <class Base>
class Lifecycle : public Probe<Base> {
public:
    std::function<void()> afterEnter, afterTransition;

    static Lifecycle* create(const std::string& label) {
        Lifecycle* node = new Lifecycle();
        node->init();
        node->autorelease();
        node->label = label;
        return node;
    }
    ~Lifecycle() override { note("destroyed"); }
    void onEnter() override {
        note("onEnter");
        Base::onEnter();
        once(afterEnter);
    }
    void onEnterTransitionDidFinish() override {
        note("onEnterTransitionDidFinish");
        Base::onEnterTransitionDidFinish();
        once(afterTransition);
    }
    void onExitTransitionDidStart() override {
        note("onExitTransitionDidStart");
        Base::onExitTransitionDidStart();
    }
    void onExit() override {
        note("onExit");
        Base::onExit();
    }
    void cleanup() override {
        note("cleanup");
        Base::cleanup();
    }

private:
    void note(const char* event) const {
        if (_case == casesEnded) line("%s %s", this->label.c_str(), event);
    }
    void once(std::function<void()>& hook) const {
        std::function<void()> body;
        body.swap(hook);
        if (body && _case == casesEnded && current().recording) body();
    }
    int _case = casesEnded;
};

using TracedScene = Lifecycle<Scene>;

// A scene with a layer and a moving grandchild, whose moves show when its actions are paused.
TracedScene* newScene() {
    const std::string label = "s" + std::to_string(scenesMade++);
    TracedScene* scene = TracedScene::create(label);
    Node* layer = Lifecycle<Node>::create(label + ".layer");
    Node* mover = Lifecycle<Node>::create(label + ".mover");
    mover->runAction(MoveBy::create(20, Vec2(300, 10)));
    layer->addChild(mover);
    scene->addChild(layer);
    return scene;
}

bool inTransition() { return dynamic_cast<TransitionScene*>(director()->getRunningScene()) != nullptr; }

void frame(float dt) {
    line("frame %d dt %s", framesPlayed++, numbers({dt}).c_str());
    runFrame(dt);
    TracedScene* running = dynamic_cast<TracedScene*>(director()->getRunningScene());
    line("running %s, cleanup %d, events %d",
         running          ? running->label.c_str()
         : inTransition() ? "transition"
                          : "blank",
         director()->isSendCleanupToScene(), director()->getEventDispatcher()->isEnabled());
}

void play(int frames) {
    while (frames-- > 0) frame(1.0f / 60);
}

// A transition as a game would write it.
class Wipe : public TransitionScene {
public:
    static Wipe* create(float seconds, Scene* scene) {
        Wipe* wipe = new Wipe();
        wipe->initWithDuration(seconds, scene);
        wipe->autorelease();
        return wipe;
    }
    void onEnter() override {
        TransitionScene::onEnter();
        _inScene->setVisible(false);
        Vector<Ref*> self;  // Keeps this transition alive for its callbacks.
        self.pushBack(this);
        _outScene->runAction(Sequence::create(ScaleTo::create(_duration, 0, 1),
                                              CallFunc::create([this] { hideOutShowIn(); }),
                                              CallFunc::create([this, self] { finish(); }), nullptr));
    }
};

template <class Transition>
Scene* make(float seconds, Scene* scene) {
    return Transition::create(seconds, scene);
}

Scene* (*const kTransitions[])(float, Scene*) = {
    make<TransitionShrinkGrow>,
    make<TransitionFade>,
    make<TransitionRotoZoom>,
    make<TransitionJumpZoom>,
    make<TransitionMoveInL>,
    make<TransitionMoveInR>,
    make<TransitionMoveInT>,
    make<TransitionMoveInB>,
    make<TransitionSlideInL>,
    make<TransitionSlideInR>,
    make<TransitionSlideInT>,
    make<TransitionSlideInB>,
    make<TransitionFlipX>,
    make<TransitionFlipY>,
    make<TransitionFlipAngular>,
    make<TransitionZoomFlipX>,
    make<TransitionZoomFlipY>,
    make<TransitionZoomFlipAngular>,
    make<Wipe>,
};
const int kTransitionKinds = sizeof kTransitions / sizeof *kTransitions;

Scene* through(int kind, Scene* scene) {
    return kTransitions[kind](static_cast<float>(rng().between(0, 25)) / 100.0f, scene);
}

void start() {
    director()->replaceScene(newScene());
    play(2);
}

void switchScene(int transitionPercent, bool mayChain) {
    const int call = rng().below(10);
    line("call %d at depth %d", call, depth);
    if (call < 7) {
        TracedScene* scene = newScene();
        const auto chain = [=] { switchScene(transitionPercent, false); };
        if (mayChain && rng().chance(12)) (rng().chance(50) ? scene->afterEnter : scene->afterTransition) = chain;
        Scene* next = scene;
        if (rng().chance(transitionPercent)) next = through(rng().below(kTransitionKinds), scene);
        call < 4 ? director()->replaceScene(next) : director()->pushScene(next);
        depth += call >= 4;
    } else if (call < 9 && depth > 1) {
        director()->popScene();
        --depth;
    } else {
        const int level = rng().between(1, 3);
        level == 1 ? director()->popToRootScene() : director()->popToSceneStackLevel(level);
        depth = std::min(depth, level);
    }
}

void wander(int transitionPercent, bool interrupts) {
    start();
    const bool chains = interrupts || transitionPercent == 0;
    for (int frames = 0; frames < 40; ++frames) {
        if (rng().chance(20) && (interrupts || !inTransition())) {
            switchScene(transitionPercent, chains);
            if (chains && rng().chance(20)) switchScene(transitionPercent, chains);
        }
        frame(1.0f / 30);
    }
}

void tidyUp() {
    ++casesEnded;
    for (int round = 0; round < 2; ++round) {
        for (int frames = 0; frames < 8; ++frames) frame(1);
        director()->popToRootScene();
        frame(1);
        director()->getActionManager()->removeAllActions();
        director()->replaceScene(Scene::create());
    }
    frame(1);
    director()->getEventDispatcher()->setEnabled(true);
    scenesMade = framesPlayed = 0;
    depth = 1;
}

}  // namespace
