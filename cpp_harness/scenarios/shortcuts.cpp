// What the fast paths must not change: long lists that are disturbed as they run, and scenes of many nodes.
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
void plainNodes() {
    std::vector<Node*> nodes = {keep(Node::create()), keep(Sprite::create()), keep(Sprite::create()), keep(addActor())};
    for (Node* node : nodes) {
        node->setPosition3D(Vec3(-0.f, 1, -0.f));
        ActionInterval* action = static_cast<ActionInterval*>(moveOrWait(4));
        Director::getInstance()->getActionManager()->addAction(
            rng().chance(50) ? RepeatForever::create(action) : action, node, false);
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

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(
        argc, argv,
        {{"lists", lists}, {"disturbed-lists", disturbedLists}, {"crowds", crowds}, {"plain-nodes", plainNodes}},
        clearStage);
}
