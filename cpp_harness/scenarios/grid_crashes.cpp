// Uses of the grid actions that crash the original.
#include "attached.h"
#include "grid_effects.h"

namespace {

using namespace checks;
using trace::MeshEffect;
using trace::TileEffect;

const cocos2d::Size kSmall(2, 2), kLarge(40, 40);

void notANodeGrid() {
    const Reports reports;
    const RefPtr<MeshEffect> effect = MeshEffect::create(0.05f, kSmall);
    int calls = 0;
    Node* sprite = addNode();
    sprite->runAction(Sequence::create(effect.get(), ReuseGrid::create(1), TileEffect::create(0.05f, kSmall)->reverse(),
                                       StopGrid::create(), counting(calls), nullptr));
    sprite->runAction(Waves3D::create(0.1f, kSmall, 2, 5));
    play(10);
    EXPECT(effect->updates == 0 && calls == 1 && sprite->getNumberOfRunningActions() == 0);
    for (const char* name : {"GridAction:", "ReuseGrid:", "StopGrid:"}) EXPECT(reports.once(name, "not a NodeGrid"));

    addNode<NodeGrid>()->runAction(effect);
    play(2);
    EXPECT(effect->updates == 2);
}

// The later effect's grid is shown. The earlier one goes on only if it fits in that grid.
template <class First, class Second>
void expectUpdates(const cocos2d::Size& firstSize, const cocos2d::Size& secondSize, int firstUpdates) {
    const RefPtr<First> first = First::create(0.2f, firstSize);
    const RefPtr<Second> second = Second::create(0.2f, secondSize);
    Node* node = addNode<NodeGrid>();
    node->runAction(first);
    play(2);
    node->runAction(second);
    play(3);
    EXPECT(first->updates == firstUpdates && second->updates == 3);
    play(20);
    EXPECT(node->getNumberOfRunningActions() == 0);
}

void twoEffectsAtOnce() {
    const Reports reports;
    expectUpdates<MeshEffect, MeshEffect>(kSmall, kLarge, 5);
    expectUpdates<TileEffect, TileEffect>(kSmall, kSmall, 5);
    EXPECT(reports.lines.empty());
    expectUpdates<TileEffect, MeshEffect>(kLarge, kSmall, 2);
    expectUpdates<MeshEffect, TileEffect>(kSmall, kLarge, 2);
    expectUpdates<MeshEffect, MeshEffect>(kLarge, kSmall, 2);
    expectUpdates<TileEffect, TileEffect>(cocos2d::Size(2, 3), kSmall, 2);
    EXPECT(reports.once("GridAction:", "another shape"));
}

void reusedGridOfAnotherKind() {
    const Reports reports;
    for (const cocos2d::Size& size : {kSmall, kLarge}) {
        const RefPtr<TileEffect> tiles = TileEffect::create(0.05f, size);
        addNode<NodeGrid>()->runAction(
            Sequence::create(MeshEffect::create(0.05f, kSmall), ReuseGrid::create(1), tiles.get(), nullptr));
        play(10);
        EXPECT(tiles->updates == 0);
    }
    EXPECT(reports.once("GridAction:", "reuse"));
}

void gridOrNodeGoes() {
    const RefPtr<MeshEffect> effect = MeshEffect::create(1, kSmall);
    NodeGrid* node = addNode<NodeGrid>();
    node->runAction(effect);
    play(2);
    node->setGrid(nullptr);
    play(2);
    EXPECT(effect->updates == 2);
    node->stopAllActions();

    node = addNode<NodeGrid>();
    effect->startWithTarget(node);
    effect->stop();
    effect->step(0.1f);
    EXPECT(effect->updates == 3);
    node->removeFromParent();
    play(1);
    effect->step(0.1f);
    EXPECT(effect->updates == 3);
}

template <class Wrapper>
void expectSparesItsInnerAction() {
    const RefPtr<ActionInterval> inner = stride();
    addNode()->runAction(Wrapper::create(inner, 0.1f));
    play(10);
    EXPECT(inner->getReferenceCount() == 1);
    EXPECT(!Wrapper::create(nullptr, 1) && !Wrapper::create(MoveTo::create(1, Vec2::ZERO), 1)->reverse());
}

void amplitudeWrappers() {
    const Reports reports;
    expectSparesItsInnerAction<AccelAmplitude>();
    expectSparesItsInnerAction<DeccelAmplitude>();
    expectSparesItsInnerAction<AccelDeccelAmplitude>();
    EXPECT(reports.once(" AccelAmplitude:", "null"));
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"not-a-node-grid", notANodeGrid},
                         {"two-effects-at-once", twoEffectsAtOnce},
                         {"reused-grid-of-another-kind", reusedGridOfAnotherKind},
                         {"grid-or-node-goes", gridOrNodeGoes},
                         {"amplitude-wrappers", amplitudeWrappers},
                     });
}
