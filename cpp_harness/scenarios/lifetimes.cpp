// Objects that die while something still points at them. Each check is meant for AddressSanitizer.
#include "attached.h"

namespace {

using namespace checks;

void killAndForget(Node* node) {
    node->removeFromParent();
    play(1);
}

// Each leaf, bare and inside each wrapper.
void forEveryShape(const std::function<void(Action*)>& check) {
    for (size_t shape = 0; shape <= wrappers().size(); ++shape)
        for (FiniteTimeAction* leaf : leaves())
            check(RefPtr<Action>(shape == 0 ? leaf : wrappers()[shape - 1](then(leaf, stride(0.01f)))));
}

void sharedActionOutlivesEitherNode() {
    for (int dying = 0; dying < 2; ++dying) {
        forEveryShape([dying](Action* shared) {
            Node* nodes[] = {addNode(), addNode()};
            for (Node* node : nodes) node->runAction(shared);
            killAndForget(nodes[dying]);
            play(1, 0.01f);
            play(3, 0.1f);
            killAndForget(nodes[1 - dying]);
        });
    }
    EXPECT(director()->getActionManager()->getNumberOfRunningActions() == 0);
}

void sharedPartOutlivesItsNode() {
    forEveryShape([](Action* action) {
        auto shared = dynamic_cast<FiniteTimeAction*>(action);
        if (!shared) return;
        Node *stays = addNode(), *dies = addNode();
        stays->runAction(then(shared, stride()));
        play(1);
        dies->runAction(then(shared, stride()));
        play(1);
        killAndForget(dies);
        play(3, 0.2f);
        EXPECT(stays->getNumberOfRunningActions() == 0);
    });
}

void keptActionOutlivesItsNode() {
    for (bool byHand : {false, true}) {
        forEveryShape([byHand](Action* kept) {
            Node* node = addNode();
            byHand ? kept->startWithTarget(node) : void(node->runAction(kept));
            kept->step(0);
            killAndForget(node);
            EXPECT(kept->getTarget() == nullptr);
            kept->step(0.05f);
            kept->step(1);
            kept->stop();
            director()->getActionManager()->removeAction(kept);
        });
    }
}

// The tree's first part holds the node, and so frees it before the second is let go.
void keptPartOutlivesItsTreeAndNode() {
    RefPtr<ActionInterval> kept = stride();
    RefPtr<Action> tree;
    {
        const RefPtr<Node> node = Node::create();
        tree = Spawn::createWithTwoActions(CallFunc::create([node] {}), kept);
        tree->startWithTarget(node);
    }
    play(1);
    tree = nullptr;
    EXPECT(kept->getTarget() == nullptr);
}

void targetSetByHandDies() {
    Node *runner = addNode(), *moved = addNode();
    runner->runAction(stride(0.2f))->setTarget(moved);
    play(3);
    EXPECT(moved->getPositionX() > 0);
    killAndForget(moved);
    play(20);
    EXPECT(runner->getNumberOfRunningActions() == 0);
}

void targetSetByHandDiesBeforeItsStep() {
    Node *runner = addNode(), *moved = addNode();
    Action* root = runner->runAction(stride(0.2f));
    ActionInterval* part = stride(0.2f);
    runner->runAction(Sequence::create(EaseSineIn::create(part), stride(0.1f), nullptr));
    play(2);
    root->setTarget(moved);
    part->setTarget(moved);
    moved->removeFromParent();
    EXPECT(root->getTarget() == nullptr && part->getTarget() == nullptr);
    play(30);
    EXPECT(runner->getNumberOfRunningActions() == 0);
}

void addBusyNodes() {
    for (int count = 0; count < 100; ++count) addNode()->runAction(RepeatForever::create(stride()));
}

void targetSetByHandDiesInABusyScene() {
    struct Own : ActionInterval {
        Own() { initWithDuration(0.5f); }
        void update(float t) override {
            if (_target) _target->setPositionX(t);
        }
    };
    addBusyNodes();
    addNode()->removeFromParent();
    CallFuncN* call = CallFuncN::create([](Node* node) { EXPECT(!node); });
    const Vector<Action*> actions = {stride(0.5f), autoreleased(new Own), then(DelayTime::create(0.2f), stride()),
                                     stride(0.5f), call};
    Node* moved = addNode();
    for (ssize_t index = 0; index < 4; ++index) addNode()->runAction(actions.at(index));
    play(2);
    addNode()->runAction(call);
    for (Action* action : actions) action->setTarget(moved);
    Node* paused = actions.at(3)->getOriginalTarget();
    paused->pause();
    moved->removeFromParent();
    for (int frame = 0; frame < 200; ++frame) play(1), addNode()->removeFromParent();
    paused->resume();
    play(40);
    EXPECT(director()->getActionManager()->getNumberOfRunningActions() == 100);
}

// Whether it enters the scene, waits in the pool or is older than the run, a node is not taken for one that it follows.
void newTargetHasAFreedNodesAddress() {
    struct InOnePlace : Node {
        static void* operator new(size_t) {
            alignas(Node) static char room[sizeof(InOnePlace)];
            return room;
        }
        static void operator delete(void*) {}
    };
    addBusyNodes();
    for (int way = 0; way < 3; ++way) {
        Action* action = way < 2 ? addNode()->runAction(stride()) : nullptr;
        (new InOnePlace)->release();
        Node* moved = new InOnePlace;
        if (way == 0) director()->getRunningScene()->addChild(moved);
        if (way == 1) moved->retain(), moved->autorelease();
        if (way == 2) action = addNode()->runAction(stride());
        action->setTarget(moved);
        play(10);
        EXPECT(moved->getPositionX() > 0);
        moved->removeFromParent(), moved->release();
    }
}

void forcedTargetReplacedAndFreed() {
    Node *runner = addNode(), *first = addNode();
    TargetedAction* targeted = TargetedAction::create(first, stride(0.2f));
    runner->runAction(targeted);
    play(2);
    targeted->setForcedTarget(addNode());
    killAndForget(first);
    play(20);
    EXPECT(runner->getNumberOfRunningActions() == 0);
}

void stopOnEveryRunningAction() {
    forEveryShape([](Action* action) {
        Node* node = addNode();
        node->runAction(action);
        play(1);
        action->stop();
        const Vec2 stoppedAt = node->getPosition();
        play(3, 0.1f);
        EXPECT(node->getPosition() == stoppedAt);
        killAndForget(node);
    });
}

void reversedFadeRemembersItsSource() {
    Node* node = addNode();
    node->setOpacity(70);
    RefPtr<FiniteTimeAction> back;
    {
        FadeIn* fade = FadeIn::create(0.05f);
        back = fade->reverse();
        node->runAction(fade);
    }
    play(10);
    EXPECT(node->getOpacity() == 255);
    node->runAction(back);
    play(10);
    EXPECT(node->getOpacity() == 70);
}

void managerDiesInItsOwnUpdate() {
    ActionManager* manager = new ActionManager();
    Node *first = addNode(), *second = addNode();
    manager->addAction(CallFunc::create([manager] { manager->release(); }), first, false);
    manager->addAction(stride(1), second, false);
    play(1);
    manager->update(0.1f);
    EXPECT(first->getReferenceCount() == 1 && second->getReferenceCount() == 1);
}

void dyingNodeStartsAnAction() {
    Mortal* node = addNode<Mortal>();
    node->lastWords = [node] { node->runAction(stride()); };
    killAndForget(node);
    EXPECT(director()->getActionManager()->getNumberOfRunningActions() == 0);
    expectStillWorks();
}

// The engine learns of the death only after the subclass's destructor.
void dyingNodeStepsItsAction() {
    Mortal* node = addNode<Mortal>();
    const RefPtr<Action> kept = Sequence::create(Animate::create(twoFrames()), stride(), RemoveSelf::create(), nullptr);
    kept->startWithTarget(node);
    node->lastWords = [&] { kept->update(1), EXPECT(node->getPositionX() == 10); };
    killAndForget(node);
    EXPECT(kept->getTarget() == nullptr);
}

// In the exact mode the scene that shows afterwards is the original's choice, so these two only ask for survival.
void everyTransitionInterrupted() {
    const std::vector<std::function<void(Scene*)>> interruptions = {
        [](Scene*) { director()->replaceScene(Scene::create()); },
        [](Scene*) { director()->pushScene(Scene::create()); },
        [](Scene*) { director()->popScene(); },
        [](Scene*) { director()->popToRootScene(); },
        [](Scene* incoming) { director()->replaceScene(incoming); },
        [](Scene*) { director()->replaceScene(TransitionFade::create(0.05f, Scene::create())); },
        [](Scene*) { director()->pushScene(TransitionSlideInL::create(0.05f, Scene::create())); },
    };
    for (Through kind : transitions()) {
        for (const auto& interrupt : interruptions) {
            for (int moment = 0; moment < 8; ++moment) {
                director()->pushScene(Scene::create());
                play(1);
                const RefPtr<Scene> incoming = Scene::create();
                director()->pushScene(kind(0.05f, incoming));
                play(moment);
                interrupt(incoming);
                play(16);
            }
        }
        director()->popToRootScene();
    }
    Counted* last = Counted::create();
    play(4, 1);
    director()->replaceScene(last);
    play(4, 1);
    EXPECT(director()->getRunningScene() == last);
}

void restartDuringEveryTransition() {
    for (Through kind : transitions()) {
        for (int moment : {0, 2, 5}) {
            director()->replaceScene(kind(0.05f, Counted::create()));
            play(moment);
            director()->restart();
            play(1);
            Counted* first = Counted::create();
            director()->runWithScene(first);
            play(8);
            EXPECT(director()->getRunningScene() == first);
        }
    }
    expectStillWorks();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"shared-action-outlives-either-node", sharedActionOutlivesEitherNode},
                         {"shared-part-outlives-its-node", sharedPartOutlivesItsNode},
                         {"kept-action-outlives-its-node", keptActionOutlivesItsNode},
                         {"kept-part-outlives-its-tree-and-node", keptPartOutlivesItsTreeAndNode},
                         {"target-set-by-hand-dies", targetSetByHandDies},
                         {"target-set-by-hand-dies-before-its-step", targetSetByHandDiesBeforeItsStep},
                         {"target-set-by-hand-dies-in-a-busy-scene", targetSetByHandDiesInABusyScene},
                         {"new-target-has-a-freed-nodes-address", newTargetHasAFreedNodesAddress},
                         {"forced-target-replaced-and-freed", forcedTargetReplacedAndFreed},
                         {"stop-on-every-running-action", stopOnEveryRunningAction},
                         {"reversed-fade-remembers-its-source", reversedFadeRemembersItsSource},
                         {"manager-dies-in-its-own-update", managerDiesInItsOwnUpdate},
                         {"dying-node-starts-an-action", dyingNodeStartsAnAction},
                         {"dying-node-steps-its-action", dyingNodeStepsItsAction},
                         {"every-transition-interrupted", everyTransitionInterrupted},
                         {"restart-during-every-transition", restartDuringEveryTransition},
                     });
}
