// One busy game is played over and over. Each time, one of its calls out comes back in with one call, or throws.
// Every pair is tried. `finishProgram` then checks that the managers work and that nothing has leaked.
#include "../scenarios/checks.h"
#include "program.h"

namespace {

using namespace fuzz;

using Intrusion = std::function<void()>;

Intrusion onEachNode(void (*call)(Node*)) {
    return [call] {
        for (Node*& node : world().nodes)
            if (node) call(node);
    };
}

Scene* screen(int slot) { return world().scenes[slot] = pooled(new Screen(slot)); }

Node* picture(int slot) {
    Node* node = pooled(new Picture(slot));
    node->onEnter();
    return world().owned[slot] = world().nodes[slot] = node;
}

Action* run(int slot, Action* action) {
    action->setTag(1);
    action->setFlags(1);
    return world().nodes[slot] ? world().nodes[slot]->runAction(action) : action;
}

void startEveryKindOfCallOut() {
    Subclass<MoveBy>* subclassed = pooled(new Subclass<MoveBy>());
    subclassed->initWithDuration(0.1f, Vec2(1, 1));
    AnimationFrame* frame =
        AnimationFrame::create(SpriteFrame::createWithTexture(nullptr, Rect()), 1, {{"cue", Value(1)}});
    Animation* frames = Animation::create({frame, frame}, 0.05f, 1);
    frames->setRestoreOriginalFrame(true);
    world().actions[0].action =
        run(0, Sequence::create(subclassed, CallFunc::create(callback()), Animate::create(frames), nullptr));
    run(0, Repeat::create(Spawn::createWithTwoActions(ScaleTo::create(0.05f, 2), CallFuncN::create(callback())), 2));
    run(1, RepeatForever::create(EaseSineIn::create(pooled(new Custom(0.08f)))));
    run(1, TargetedAction::create(world().nodes[2],
                                  Sequence::createWithTwoActions(Blink::create(0.05f, 1), RemoveSelf::create())));
    run(2, ActionTween::create(0.3f, kTweenKey, 0, 1));
    run(3, ActionFloat::create(0.3f, 0, 1, callback()));
}

void playActions(const std::function<void(Intrusion)>& attempt) {
    const auto frame = [] { director()->mainLoop(0.06f); };
    for (int slot = 0; slot < kNodes; ++slot) picture(slot);
    world().nodes[1]->setActionManager(world().managers.front());
    const auto frames = [&] {
        for (int count = 0; count < 3; ++count)
            attempt(frame), attempt([] { world().managers.front()->update(0.06f); });
    };
    director()->runWithScene(Scene::create());
    attempt(startEveryKindOfCallOut);
    frames();
    attempt([] { world().owned[3].reset(); });
    attempt(frame);
    attempt(onEachNode([](Node* node) { node->stopActionByTag(1); }));
    attempt([] { world().managers.front()->removeAllActions(); });
    attempt([] { director()->getActionManager()->removeAllActions(); });
}

void playScenes(const std::function<void(Intrusion)>& attempt) {
    const std::vector<std::pair<Intrusion, int>> calls = {
        {[] { director()->runWithScene(screen(0)); }, 1},
        {[] { director()->pushScene(screen(1)); }, 1},
        {[] { director()->replaceScene(TransitionMoveInL::create(0.06f, screen(2))); }, 5},
        {[] { director()->pushScene(screen(3)), director()->replaceScene(screen(1)); }, 1},
        {[] { director()->popToRootScene(); }, 1},
        {[] { director()->pushScene(TransitionFade::create(1, screen(2))); }, 1},
        {[] { director()->restart(); }, 1},
    };
    for (const auto& call : calls) {
        attempt(call.first);
        for (int frames = call.second; frames > 0; --frames) attempt([] { director()->mainLoop(0.06f); });
    }
}

using Game = void (*)(const std::function<void(Intrusion)>&);

// Gives the number of calls out. What the intrusion throws must reach the game's own catch.
int playWith(Game game, unsigned corrections, int moment, const Intrusion& intrusion) {
    int callsOut = 0;
    bool isCaught = false;
    beginProgram(corrections);
    world().atCallOut = [&] {
        if (callsOut++ == moment) intrusion();
    };
    game([&](Intrusion call) {
        try {
            call();
        } catch (const Thrown&) {
            isCaught = true;
        }
        prepareDirector();
    });
    world().atCallOut = nullptr;
    EXPECT(isCaught == world().hasThrown);
    finishProgram();
    return callsOut;
}

void tryEverywhere(const std::vector<Intrusion>& intrusions) {
    const unsigned corrections = ccrs_get_corrections();
    for (Game game : {playActions, playScenes}) {
        const int callsOut = playWith(game, corrections, -1, nullptr);
        EXPECT(callsOut > 50);
        for (const Intrusion& intrusion : intrusions)
            for (int moment = 0; moment < callsOut; ++moment) playWith(game, corrections, moment, intrusion);
    }
}

Intrusion onEachManager(void (*call)(ActionManager*)) {
    return [call] {
        for (ActionManager* manager : Vector<ActionManager*>(world().managers)) call(manager);
    };
}

void managerCalls() {
    tryEverywhere({
        onEachNode([](Node* node) { node->runAction(CallFunc::create(callback())); }),
        onEachNode([](Node* node) { node->runAction(world().actions[0].action); }),
        onEachNode([](Node* node) { node->stopAllActions(); }),
        onEachNode([](Node* node) { node->stopAction(node->getActionByTag(1)); }),
        onEachNode([](Node* node) { node->stopActionByTag(1); }),
        onEachNode([](Node* node) { node->stopAllActionsByTag(1); }),
        onEachNode([](Node* node) { node->stopActionsByFlags(1); }),
        onEachNode([](Node* node) { node->pause(); }),
        onEachNode([](Node* node) { node->removeFromParentAndCleanup(true); }),
        onEachNode([](Node* node) { node->removeFromParentAndCleanup(false); }),
        onEachNode([](Node* node) {
            if (RefPtr<Action> action = node->getActionByTag(1)) action->stop();
        }),
        onEachManager([](ActionManager* manager) { manager->removeAllActions(); }),
        onEachManager([](ActionManager* manager) { manager->resumeTargets(manager->pauseAllRunningActions()); }),
        onEachManager([](ActionManager* manager) { manager->update(1); }),
    });
}

void directorCalls() {
    tryEverywhere({
        [] { director()->runWithScene(screen(3)); },
        [] { director()->pushScene(screen(3)); },
        [] { director()->replaceScene(screen(3)); },
        [] { director()->replaceScene(TransitionSlideInL::create(0.1f, screen(3))); },
        [] { director()->popScene(); },
        [] { director()->popToRootScene(); },
        drawFrame,
        [] { director()->restart(); },
        [] { director()->end(); },
    });
}

void exceptions() { tryEverywhere({throwIfAllowed}); }

// The fuzzer's programs, from a seed in place of its guidance.
void randomPrograms() {
    trace::Random random(1);
    for (int count = 0; count < 2000; ++count) {
        std::vector<uint8_t> bytes(600);
        for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random.below(256));
        runProgram(bytes.data(), bytes.size());
    }
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return checks::runChecks(argc, argv,
                             {
                                 {"manager-calls", managerCalls},
                                 {"director-calls", directorCalls},
                                 {"exceptions", exceptions},
                                 {"random-programs", randomPrograms},
                             });
}
