// The rule of `scene-switching`: seeded calls at any moment are held against a plain stack.
#include "attached.h"

namespace {

using namespace checks;
using trace::rng;

void perhapsCall();

// Each lifecycle call may ask for another scene, as may an action of the scene.
class Demanding : public Counted {
public:
    Demanding() {
        init();
        runAction(then(DelayTime::create(0.04f), CallFunc::create(perhapsCall)));
    }
    void onEnter() override {
        EXPECT(enters == exits);
        Counted::onEnter(), perhapsCall();
    }
    void onExit() override {
        EXPECT(enters == exits + 1);
        Counted::onExit(), perhapsCall();
    }
    void cleanup() override {
        EXPECT(enters == exits);
        Counted::cleanup(), perhapsCall();
    }
    void onEnterTransitionDidFinish() override { Counted::onEnterTransitionDidFinish(), perhapsCall(); }
    void onExitTransitionDidStart() override { Counted::onExitTransitionDidStart(), perhapsCall(); }
};

std::vector<Counted*> made, stack;
int callsLeft, callbackPercent;

Scene* perhapsThrough(Scene* scene) {
    if (rng().chance(40)) return scene;
    const Through kind = transitions()[rng().below(static_cast<int>(transitions().size()))];
    return kind(static_cast<float>(rng().below(15)) / 100, scene);
}

void call() {
    --callsLeft;
    const int kind = rng().below(10);
    if (kind < 6) {
        made.push_back(new Demanding());
        Counted* scene = made.back();
        if (kind < 3) stack.pop_back();
        stack.push_back(scene);
        kind < 3 ? director()->replaceScene(perhapsThrough(scene)) : director()->pushScene(perhapsThrough(scene));
    } else if (kind == 6) {
        director()->replaceScene(perhapsThrough(stack.back()));
    } else if (kind < 9 && stack.size() > 1) {
        stack.pop_back();
        director()->popScene();
    } else {
        const int level = rng().between(1, 3);
        stack.resize(std::min<size_t>(stack.size(), level));
        level == 1 ? director()->popToRootScene() : director()->popToSceneStackLevel(level);
    }
}

void perhapsCall() {
    if (callsLeft > 0 && rng().chance(callbackPercent)) call();
}

void expectAsAskedFor() {
    Counted* top = stack.back();
    expectSettledOn(top);
    EXPECT(top->isVisible() && top->getPosition() == Vec2::ZERO && top->getScale() == 1 && top->getRotation() == 0);
    EXPECT(top->getNumberOfRunningActions() == 0);
    for (Counted* scene : made) {
        EXPECT(scene->cleanups == (std::count(stack.begin(), stack.end(), scene) ? 0 : 1));
        EXPECT(scene == top || scene->enters == scene->exits);
    }
}

void forCases(int count, const std::function<void()>& ending) {
    ccrs_set_corrections(CCRS_CORRECT_SCENE_SWITCHING);
    EventDispatcher* events = director()->getEventDispatcher();
    for (int number = 0; number < count && !failures(); ++number) {
        rng() = trace::Random(static_cast<uint64_t>(number));
        made = stack = {new Demanding()};
        director()->popToRootScene();
        director()->replaceScene(stack.back());
        play(1);
        for (const char* name : {Director::EVENT_BEFORE_SET_NEXT_SCENE, Director::EVENT_AFTER_SET_NEXT_SCENE}) {
            events->removeCustomEventListeners(name);
            events->addCustomEventListener(name, [](EventCustom*) { perhapsCall(); });
        }
        callsLeft = rng().between(1, 8);
        callbackPercent = rng().below(3) * 15;
        while (callsLeft > 0) rng().chance(35) ? call() : play(1, 1.0f / 30);
        ending();
        if (failures()) printf("in case %d\n", number);
    }
}

// The scenes below are then shown in turn, since a transition may have left one out of place.
void anyOrderOfCalls() {
    forCases(1500, [] {
        play(14, 1.0f / 30);
        expectAsAskedFor();
        while (stack.size() > 1) {
            stack.pop_back();
            director()->popScene();
            play(5, 1.0f / 30);
            expectAsAskedFor();
        }
    });
}

void restartAtAnyMoment() {
    forCases(300, [] {
        play(rng().below(4), 1.0f / 30);
        director()->restart();
        play(1);
        EXPECT(director()->getEventDispatcher()->isEnabled());
        for (Counted* scene : made) EXPECT(scene->cleanups == 1 && scene->enters == scene->exits);
    });
}

// The switch is tried again in the next frame.
void exceptionWhileLeaving() {
    ccrs_set_corrections(CCRS_CORRECT_SCENE_SWITCHING);
    bool throws = true, isCaught = false;
    director()->getRunningScene()->setOnExitCallback([&] {
        if (throws) throw 1;
    });
    Counted* next = Counted::create();
    director()->replaceScene(next);
    try {
        play(1);
    } catch (int) {
        isCaught = true;
    }
    throws = false;
    play(1);
    EXPECT(isCaught);
    expectSettledOn(next);
}

void showAtOnce(Scene* scene) {
    director()->pushScene(scene);
    director()->drawScene();
}

void sceneShownWhileRestarting() {
    struct Stubborn : Counted {
        Counted* successor = Counted::create();
        void cleanup() override { Counted::cleanup(), showAtOnce(successor); }
    };
    ccrs_set_corrections(CCRS_CORRECT_SCENE_SWITCHING);
    Stubborn* shown = new Stubborn();
    director()->getEventDispatcher()->addCustomEventListener(Director::EVENT_RESET,
                                                             [=](EventCustom*) { showAtOnce(shown); });
    director()->restart();
    play(1);
    EXPECT(director()->getRunningScene() == nullptr);
    EXPECT(shown->enters == 1 && shown->exits == 1 && shown->cleanups == 1);
    EXPECT(shown->successor->enters == 0 && shown->successor->cleanups == 1);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"any-order-of-calls", anyOrderOfCalls},
                         {"restart-at-any-moment", restartAtAnyMoment},
                         {"exception-while-leaving", exceptionWhileLeaving},
                         {"scene-shown-while-restarting", sceneShownWhileRestarting},
                     });
}
