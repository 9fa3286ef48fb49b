// How grid effects take, reuse and give up a NodeGrid's grid, and the amplitude wrappers.
#include "grid_effects.h"

namespace {

USING_NS_CC;
using namespace trace;

void tick(float dt) {
    Director::getInstance()->getActionManager()->update(dt);
    PoolManager::getInstance()->getCurrentPool()->clear();
}

float seconds() { return static_cast<float>(rng().between(0, 20)) / 100; }

void describe(NodeGrid* node) {
    GridBase* grid = node->getGrid();
    line("references %u, actions %d", node->getReferenceCount(), static_cast<int>(node->getNumberOfRunningActions()));
    if (!grid) return;
    const auto mesh = dynamic_cast<Grid3D*>(grid);
    const float lift = mesh ? mesh->getVertex(Vec2(1, 1)).z : static_cast<TiledGrid3D*>(grid)->getTile(Vec2(0, 0)).bl.z;
    line("mesh %d, active %d, reuses %d, size and lift %s", mesh != nullptr, grid->isActive(), grid->getReuseGrid(),
         numbers({grid->getGridSize().width, grid->getGridSize().height, lift}).c_str());
}

// Effects that share a node have one shape, and on a grid that may be reused one size, since else the original crashes.
struct Maker {
    bool isTiled, variesSize;
    int made;

    ActionInterval* effect() {
        const float duration = seconds(), width = static_cast<float>(variesSize ? rng().between(1, 4) : 3);
        if (isTiled) return TileEffect::create(duration, cocos2d::Size(width, 2), ++made);
        return MeshEffect::create(duration, cocos2d::Size(width, 2), ++made);
    }

    FiniteTimeAction* step() {
        const int choice = rng().below(10);
        FiniteTimeAction* action = nullptr;
        if (choice == 0) action = StopGrid::create();
        if (choice < 3 && !action && !variesSize) action = ReuseGrid::create(rng().between(0, 2));
        if (!action) action = effect();
        const int form = rng().below(6);
        return form == 0 ? action->clone() : form == 1 ? action->reverse() : action;
    }
};

void play(NodeGrid* node, int frames) {
    const Clock clock;
    while (frames-- > 0) tick(clock.next()), describe(node);
}

NodeGrid* addNodeGrid() {
    NodeGrid* node = NodeGrid::create();
    Director::getInstance()->getRunningScene()->addChild(node);
    return node;
}

void effects() {
    NodeGrid* node = addNodeGrid();
    Maker maker = {rng().chance(50), rng().chance(30), 0};
    for (int lists = maker.variesSize ? 1 : rng().between(1, 2); lists > 0; --lists) {
        Vector<FiniteTimeAction*> steps;
        for (int count = rng().between(2, 5); count > 0; --count) steps.pushBack(maker.step());
        Sequence* list = Sequence::create(steps);
        node->runAction(rng().chance(25) ? static_cast<Action*>(Repeat::create(list, 2)) : list);
        play(node, rng().below(4));
    }
    play(node, 25);
}

template <class Wrapper>
ActionInterval* wrap(ActionInterval* inner) {
    Wrapper* wrapper = Wrapper::create(inner, seconds());
    line("rate %s, inner references %u", numbers({wrapper->getRate()}).c_str(), inner->getReferenceCount());
    if (rng().chance(50)) wrapper->setRate(rng().real(0, 1));
    const int form = rng().below(3);
    Wrapper* other = form == 0 ? wrapper : form == 1 ? wrapper->clone() : wrapper->reverse();
    line("rate and duration %s", numbers({other->getRate(), other->getDuration()}).c_str());
    // Neither is freed, since the original's AccelAmplitude deletes an inner action that others may hold.
    wrapper->retain(), other->retain();
    return other;
}

void amplitudes() {
    NodeGrid* node = addNodeGrid();
    Maker maker = {rng().chance(50), false, 0};
    ActionInterval* (*const wraps[])(ActionInterval*) = {wrap<AccelAmplitude>, wrap<DeccelAmplitude>,
                                                         wrap<AccelDeccelAmplitude>};
    ActionInterval* action = rng().chance(70) ? maker.effect() : MoveBy::create(1, Vec2(10, 0));
    for (int depth = rng().between(1, 2); depth > 0; --depth) action = wraps[rng().below(3)](action);
    node->runAction(rng().chance(30) ? Repeat::create(action, 2) : action);
    play(node, 20);
    line("at %s", numbers({node->getPositionX()}).c_str());
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv, {{"effects", effects}, {"amplitudes", amplitudes}}, [] {
        Director::getInstance()->getRunningScene()->removeAllChildren();
        tick(0);
    });
}
