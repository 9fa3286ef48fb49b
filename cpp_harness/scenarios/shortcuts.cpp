// What the fast paths must not change: long lists that are disturbed as they run, scenes of many nodes, and trees of
// nodes that run no game code.
#include "game_actions.h"

namespace {

using namespace trace;

// Every Sequence of the lists in play.
std::vector<Sequence*> links;
int meddlingLeft;

Sequence* anyLink() { return links[static_cast<size_t>(rng().below(static_cast<int>(links.size())))]; }

void meddle() {
    Sequence* link = anyLink();
    if (meddlingLeft-- <= 0 || !link->getTarget()) return;
    const int call = rng().below(6);
    line("call %d", call);
    switch (call) {
    case 0: link->startWithTarget(link->getTarget()); break;
    case 1: link->update(rng().real(0, 1)); break;
    case 2: link->step(rng().real(0, 3)); break;
    case 3: link->setDuration(rng().real(1, 3)); break;
    case 4: link->getTarget()->runAction(link->clone()); break;
    default: anyActor()->runAction(link);
    }
}

// Meddling may start a step with no target, which the original survives only for those that set nothing.
FiniteTimeAction* listStep(bool meddles) {
    const int kind = rng().below(100);
    if (kind < 15) {
        CallFunc* call = callback(meddles ? meddle : nullptr);
        call->startWithTarget(nullptr);  // Until then, the original leaves it undefined whether an instant is done.
        return call;
    }
    if (kind < 35) return DelayTime::create(duration() / 4);
    if (kind < 70 && !meddles) return intervalLeaf(kind % 2 ? 0 : 12).action;
    return ActionFloat::create(duration() / 4, 0, 1, [meddles](float value) {
        line("float %s", numbers({value}).c_str());
        if (meddles && rng().chance(10)) meddle();
    });
}

// A list that leans to the left, as the engine builds one, to the right, as its reverse does, or both ways.
Sequence* longList(bool meddles) {
    const int leftPercent = 50 * rng().below(3);
    FiniteTimeAction* list = listStep(meddles);
    for (int count = rng().between(3, 40); count > 0; --count) {
        FiniteTimeAction* step = listStep(meddles);
        const bool leansLeft = rng().chance(leftPercent);
        links.push_back(keep(Sequence::createWithTwoActions(leansLeft ? list : step, leansLeft ? step : list)));
        list = links.back();
    }
    return links.back();
}

Action* wrapped(Sequence* list) {
    switch (rng().below(7)) {
    case 0: return EaseElasticInOut::create(list);
    case 1: return ReverseTime::create(list);
    case 2: return Repeat::create(list, 2);
    case 3: return RepeatForever::create(list);
    case 4: return Speed::create(list, 4);
    default: return list;
    }
}

void playLists(bool meddles) {
    links.clear();
    meddlingLeft = 30;
    for (int count = rng().between(1, 2); count > 0; --count) {
        Actor* actor = keep(addActor());
        actor->runAction(wrapped(longList(meddles)));
    }
    // The original leaves a Sequence's running part uninitialised until it first starts.
    for (Sequence* link : links)
        if (!link->getTarget()) link->startWithTarget(anyActor()), link->stop();
    const Clock clock;
    for (int frame = 0; frame < 200; ++frame) {
        tick(clock.next());
        if (meddles && rng().chance(8)) meddle();
    }
}

void lists() { playLists(false); }
void disturbedLists() { playLists(true); }

// Enough nodes for the manager to look ahead, while nodes pause, wait, come and go.
void crowds() {
    for (int count = 0; count < 1200; ++count) {
        Actor* actor = addActor();
        if (rng().chance(30))
            actor->runAction(Sequence::create(DelayTime::create(duration()), callback(), nullptr));
        else
            actor->runAction(rng().chance(50) ? listStep(false) : longList(false));
        if (rng().chance(20)) actor->pause();
    }
    stage().kept.clear();
    for (int frame = 0; frame < 12; ++frame) {
        tick(1.0f / 20);
        for (int count = 0; count < 20; ++count) {
            Actor* actor = anyActor();
            if (count % 4 == 0)
                actor->removeFromParentAndCleanup(rng().chance(50));
            else if (count % 4 == 1)
                actor->resume();
            else
                actor->runAction(listStep(false));
        }
    }
}

// The flags that setting a position raises or lowers.
struct Flags : Sprite {
    // Shows them, and then puts them as a frame's drawing, a batch or a layout may.
    static void showAndTurn(Node* node) {
        for (bool Node::* flag : {&Flags::_transformUpdated, &Flags::_transformDirty, &Flags::_inverseDirty,
                                  &Flags::_usingNormalizedPosition}) {
            line("%d", node->*flag);
            node->*flag = flag == &Flags::_usingNormalizedPosition;
        }
        if (Sprite* sprite = dynamic_cast<Sprite*>(node)) {
            line("%d", sprite->*&Flags::_recursiveDirty);
            sprite->*& Flags::_recursiveDirty = rng().chance(97);
        }
    }
};

FiniteTimeAction* moveOrWait(int depth) {
    const int kind = rng().below(depth ? 6 : 4);
    const float seconds = rng().real(0, 2), x = static_cast<float>(rng().between(-1, 1)), y = -x * rng().real(0, 300);
    if (kind == 0) return DelayTime::create(seconds);
    if (kind == 1) return MoveTo::create(seconds, Vec3(x, y, 0));
    if (kind < 4) return MoveBy::create(seconds, kind == 2 ? Vec3(x, y, 0) : Vec3(-0.f, 0, y));
    FiniteTimeAction* first = moveOrWait(depth - 1);
    if (kind == 4) return EaseBackInOut::create(static_cast<ActionInterval*>(first));
    return Sequence::createWithTwoActions(first, moveOrWait(depth - 1));
}

// Nodes and Sprites of those very classes, which are moved by their fields, among subclasses with their own setters.
template <bool hasSpeeds>
void plainNodes() {
    std::vector<Node*> nodes = {keep(Node::create()), keep(Sprite::create()), keep(Sprite::create()), keep(addActor())};
    for (Node* node : nodes) {
        node->setPosition3D(Vec3(-0.f, 1, -0.f));
        ActionInterval* action = static_cast<ActionInterval*>(moveOrWait(4));
        if (rng().chance(50)) action = RepeatForever::create(action);
        Action* outermost = action;
        if (hasSpeeds) outermost = Speed::create(action, rng().chance(10) ? 0 : rng().real(-0.5f, 3));
        Director::getInstance()->getActionManager()->addAction(outermost, node, false);
    }
    const Clock clock;
    for (int frame = 0; frame < 120; ++frame) {
        for (Node* node : nodes) {
            if (rng().chance(3)) node->setPositionX(rng().real(-9, 9));
            const Vec3 at = node->getPosition3D();
            line("at %s", numbers({at.x, at.y, at.z}).c_str());
            if (frame > 0) Flags::showAndTurn(node);
        }
        Director::getInstance()->getActionManager()->update(clock.next());
    }
}

// Each of these overrides one function that a quiet lifecycle call would leave out.
#define OVERRIDING(Class, Base, function, parameters, arguments)                      \
    struct Class : Base {                                                             \
        void function parameters override { line(#Class), Base::function arguments; } \
    }
OVERRIDING(Entering, Node, onEnter, (), ());
OVERRIDING(Arriving, Sprite, onEnterTransitionDidFinish, (), ());
OVERRIDING(Departing, Node, onExitTransitionDidStart, (), ());
OVERRIDING(Exiting, Sprite, onExit, (), ());
OVERRIDING(Cleaning, Node, cleanup, (), ());
OVERRIDING(Pausing, Sprite, pause, (), ());
OVERRIDING(Resuming, Node, resume, (), ());
OVERRIDING(Adopted, Node, setParent, (Node * parent), (parent));
OVERRIDING(PausingManager, ActionManager, pauseTarget, (Node * node), (node));
OVERRIDING(ResumingManager, ActionManager, resumeTarget, (Node * node), (node));
OVERRIDING(StoppingManager, ActionManager, removeAllActionsFromTarget, (Node * node), (node));

template <class Class>
Class* made() {
    Class* object = new Class();
    return object->autorelease(), object;
}

Node* mostlyPlainNode() {
    Node* node = Node::create();
    switch (rng().below(36)) {
    case 0: return made<Entering>();
    case 1: return made<Arriving>();
    case 2: return made<Departing>();
    case 3: return made<Exiting>();
    case 4: return made<Cleaning>();
    case 5: return made<Pausing>();
    case 6: return made<Resuming>();
    case 7: return made<Adopted>();
    case 8: return node->setActionManager(made<PausingManager>()), node;
    case 9: return node->setActionManager(made<ResumingManager>()), node;
    case 10: return node->setActionManager(made<StoppingManager>()), node;
    case 11: return node->setOnEnterCallback([] { line("enters"); }), node;
    case 12: return node->setOnEnterTransitionDidFinishCallback([] { line("arrives"); }), node;
    case 13: return node->setOnExitTransitionDidStartCallback([] { line("departs"); }), node;
    case 14: return node->setOnExitCallback([] { line("exits"); }), node;
    default: return rng().chance(50) ? node : Sprite::create();
    }
}

struct Arrival : Node {
    static bool isOver(Node* node) { return node->*&Arrival::_isTransitionFinished; }
    static int runningCount() { return __attachedNodeCount; }
};

void editTree(Node* node, Node* parent, int number) {
    const auto isBelowNode = [node](Node* below) {
        while (below && below != node) below = below->getParent();
        return below != nullptr;
    };
    const auto announce = [number](const char* what) { line("%s %d", what, number); };
    switch (rng().below(20)) {
    case 0: return node->removeFromParentAndCleanup(false);
    case 1:
    case 2: return node->removeFromParent();
    case 3: return parent->removeAllChildrenWithCleanup(rng().chance(70));
    case 4: return node->setLocalZOrder(rng().between(-2, 2));
    case 5: return parent->sortAllChildren();
    case 6: return void(node->runAction(ActionFloat::create(0.2f, 0, 1, [=](float) { announce("action"); })));
    case 7: return node->scheduleOnce([=](float) { announce("timer"); }, 0.1f, "timer");
    case 8: return node->scheduleUpdate();
    case 9: return node->getScheduler()->performFunctionInCocosThread([=] { announce("posted"); });
    case 10:
        return node->getEventDispatcher()->addEventListenerWithSceneGraphPriority(
            EventListenerCustom::create("call", [=](EventCustom*) { announce("listener"); }), node);
    default:
        if (!node->getParent() && !isBelowNode(parent)) parent->addChild(node);
    }
}

// A tree in which most lifecycle calls run no game code, and in which some frames have nothing to do.
void plainTrees() {
    Director* director = Director::getInstance();
    Node* root = keep(Node::create());
    director->getRunningScene()->addChild(root);
    const int runningBefore = Arrival::runningCount();
    std::vector<Node*> nodes;
    for (int count = rng().between(1, 12); count > 0; --count) nodes.push_back(keep(mostlyPlainNode()));
    PoolManager::getInstance()->getCurrentPool()->clear();
    const auto any = [&] { return rng().below(static_cast<int>(nodes.size())); };
    for (int step = 0; step < 80; ++step) {
        const int number = any();
        editTree(nodes[static_cast<size_t>(number)], rng().chance(70) ? root : nodes[static_cast<size_t>(any())],
                 number);
        if (rng().chance(5) && root->isRunning())
            root->onExitTransitionDidStart(), root->onExit();
        else if (!root->isRunning() && rng().chance(40))
            root->onEnter();
        else if (root->isRunning() && !Arrival::isOver(root) && rng().chance(40))
            root->onEnterTransitionDidFinish();
        for (int frames = rng().below(4); frames > 0; --frames) director->getScheduler()->update(1.0f / 20);
        director->getEventDispatcher()->dispatchCustomEvent("call");
        line("%d running", Arrival::runningCount() - runningBefore);
        for (Node* node : nodes)
            line("%d %d %d %u %d %d %d", node->getParent() != nullptr, node->isRunning(), Arrival::isOver(node),
                 node->getReferenceCount(), static_cast<int>(node->getNumberOfRunningActions()),
                 node->isScheduled("timer"), node->getScheduler()->isTargetPaused(node));
    }
    if (!root->isRunning()) root->onEnter();
    root->removeFromParent();
    for (Node* node : nodes) node->cleanup();
    director->getEventDispatcher()->removeCustomEventListeners("call");
    director->getScheduler()->update(0);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv,
                     {{"lists", lists},
                      {"disturbed-lists", disturbedLists},
                      {"crowds", crowds},
                      {"plain-nodes", plainNodes<false>},
                      {"plain-speeds", plainNodes<true>},
                      {"plain-trees", plainTrees}},
                     clearStage);
}
