// A transition ends whatever befalls its actions, and changes nothing that it need not.
#include "attached.h"

namespace {

using namespace checks;

template <class Transition>
Scene* through(Scene* scene) {
    return Transition::create(0.2f, scene);
}

Scene* (*const kTransitions[])(Scene*) = {
    through<TransitionScene>,    through<TransitionFade>,      through<TransitionMoveInL>,
    through<TransitionSlideInT>, through<TransitionRotoZoom>,  through<TransitionShrinkGrow>,
    through<TransitionJumpZoom>, through<TransitionZoomFlipX>,
};

void everyTransitionEnds() {
    ccrs_set_corrections(CCRS_CORRECT_SCENE_SWITCHING);
    ActionManager* manager = director()->getActionManager();
    const std::function<void(Scene*, Scene*)> mishaps[] = {
        [](Scene*, Scene*) {},
        [](Scene*, Scene* next) { next->stopAllActions(); },
        [](Scene* old, Scene*) { old->stopAllActions(); },
        [](Scene* old, Scene* next) { old->pause(), next->pause(); },
        [=](Scene*, Scene*) { manager->removeAllActions(); },
        [=](Scene*, Scene*) { manager->pauseAllRunningActions(); },
    };
    for (auto transition : kTransitions) {
        for (const auto& mishap : mishaps) {
            Scene* old = director()->getRunningScene();
            Counted* next = Counted::create();
            director()->replaceScene(transition(next));
            play(4);
            mishap(old, next);
            play(16);
            expectSettledOn(next);
            EXPECT(next->isVisible() && next->getPosition() == Vec2::ZERO && next->getScale() == 1);
        }
    }
}

// It outlasts its duration: by an action of a second, or until it is told.
struct Slow : TransitionScene {
    Slow(Scene* scene, bool hasAction) : hasAction(hasAction) { initWithDuration(0.1f, scene), autorelease(); }
    void onEnter() override {
        TransitionScene::onEnter();
        if (hasAction) runAction(then(DelayTime::create(1), CallFunc::create([this] { finish(); })));
    }
    bool hasAction;
};

void aGamesOwnTakesItsTime() {
    ccrs_set_corrections(CCRS_CORRECT_SCENE_SWITCHING);
    for (bool hasAction : {true, false}) {
        Counted* next = Counted::create();
        Slow* slow = new Slow(next, hasAction);
        director()->replaceScene(slow);
        play(55);
        EXPECT(director()->getRunningScene() == slow);
        if (!hasAction) slow->finish();
        play(15);
        expectSettledOn(next);
    }
}

void pose(Scene* scene) {
    scene->setScale(2, 3), scene->setPosition(15, 25), scene->setRotation(10), scene->setAnchorPoint(Vec2(0.1f, 0.2f));
}

bool hasPose(Scene* scene) {
    return scene->getScaleX() == 2 && scene->getScaleY() == 3 && scene->getPosition() == Vec2(15, 25) &&
           scene->getRotation() == 10 && scene->getAnchorPoint() == Vec2(0.1f, 0.2f) && scene->isVisible();
}

void scenesKeepTheirPoses() {
    ccrs_set_corrections(CCRS_CORRECT_TRANSITIONS | CCRS_CORRECT_SCENE_SWITCHING);
    Scene* below = director()->getRunningScene();
    pose(below);
    for (auto transition : kTransitions) {
        for (int frames : {5, 25}) {
            Counted* next = Counted::create();
            pose(next);
            director()->pushScene(transition(next));
            play(frames);
            director()->popScene();
            play(2);
            EXPECT(hasPose(below) && hasPose(next));
        }
    }
}

void arrivedSceneRuns() {
    for (uint32_t switching : {0, CCRS_CORRECT_SCENE_SWITCHING}) {
        ccrs_set_corrections(CCRS_CORRECT_TRANSITIONS | switching);
        Counted* next = Counted::create();
        Scene* running = nullptr;
        next->arrived = [&] { running = director()->getRunningScene(); };
        director()->replaceScene(through<TransitionFade>(next));
        play(4);
        EXPECT(!director()->getEventDispatcher()->isEnabled());
        play(20);
        EXPECT(running == next && next->getReferenceCount() == 3);
        expectSettledOn(next);
    }
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"every-transition-ends", everyTransitionEnds},
                         {"a-games-own-takes-its-time", aGamesOwnTakesItsTime},
                         {"scenes-keep-their-poses", scenesKeepTheirPoses},
                         {"arrived-scene-runs", arrivedSceneRuns},
                     });
}
