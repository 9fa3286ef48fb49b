// Seeded properties of seeking, on random trees.
#include "../scenarios/random_actions.h"
#include "support.h"

namespace {

using namespace support;
using trace::rng;

const int kCases = 400;

// Leaves that show on a plain node, and that a seek can take back.
trace::Made undoableLeaf() {
    const int kinds[] = {0, 1, 2, 3, 4, 7, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 23, 25, 27, 28, 29, 30, 32};
    if (rng().chance(10)) return {ToggleVisibility::create(), true};
    if (rng().chance(10)) return {Place::create(trace::point()), true};
    if (rng().chance(10))
        return {rng().chance(50) ? static_cast<FiniteTimeAction*>(Show::create()) : Hide::create(), true};
    return trace::intervalLeaf(kinds[rng().below(sizeof kinds / sizeof *kinds)]);
}

// No part is in two places, and no two run side by side on one property.
ActionInterval* undoableTree(int depth) {
    if (depth == 0) return trace::asInterval(undoableLeaf().action);
    if (rng().chance(15)) return EaseSineInOut::create(undoableTree(depth - 1));
    if (rng().chance(15)) return Repeat::create(MoveBy::create(0.3f, trace::point()), 3);
    if (rng().chance(15)) return Repeat::create(MoveTo::create(0.3f, trace::point()), 3);
    Vector<FiniteTimeAction*> parts;
    for (int count = rng().between(2, 4); count > 0; --count) parts.pushBack(undoableTree(depth - 1));
    return Sequence::create(parts);
}

std::vector<float> poseOf(Node* node) {
    return {x(node),
            node->getPositionY(),
            node->getPositionZ(),
            std::remainder(node->getRotationSkewX(), 360.0f),
            node->getScaleX(),
            node->getScaleY(),
            node->getContentSize().width,
            float(node->getOpacity()),
            float(node->getColor().g),
            float(node->isVisible())};
}

Action* pausedOn(Node* node, Action* action) {
    ccrs::pause(node->runAction(action));
    return action;
}

void theWayThereMakesNoDifference() {
    for (int seed = 0; seed < kCases; ++seed) {
        rng() = trace::Random(static_cast<uint64_t>(seed));
        ActionInterval* tree = undoableTree(rng().between(0, 2));
        Node *direct = addNode(), *scrubbed = addNode();
        Action *once = pausedOn(direct, tree->clone()), *often = pausedOn(scrubbed, tree);
        float seconds = 0;
        for (int count = 0; count < 6; ++count)
            EXPECT(ccrs::seek(often, seconds = tree->getDuration() * rng().real(0, 1)));
        ccrs::seek(once, seconds);
        const std::vector<float> wanted = poseOf(direct), got = poseOf(scrubbed);
        for (size_t index = 0; index < got.size(); ++index) {
            if (std::fabs(got[index] - wanted[index]) < 0.05f) continue;
            printf("seed %d, property %zu: %g, not %g\n%s", seed, index, got[index], wanted[index],
                   ccrs::inspect().c_str());
            ++failures();
        }
        director()->getRunningScene()->removeAllChildren();
    }
}

// The engine's actions do not keep what they overwrite, and a game that never seeks is asked for nothing more.
void anEngineRunSavesItsValuesAtItsFirstControl() {
    Node* node = addNode();
    Action* action = begin(node, Sequence::create(DelayTime::create(1), Place::create(Vec2(5, 0)), slide(), nullptr));
    play(1, 1.5f);
    EXPECT(ccrs::seek(action, 1.25f) && near(x(node), 30) && !logged("seek"));
    EXPECT(ccrs::seek(action, 0.5f) && logged("seek: the action had overwritten a value"));

    node = addNode();
    action = node->runAction(Sequence::create(DelayTime::create(1), Place::create(Vec2(5, 0)), slide(), nullptr));
    EXPECT(ccrs::pause(action) && ccrs::resume(action));
    play(2, 1.5f);
    EXPECT(near(x(node), 55) && ccrs::seek(action, 0.5f) && x(node) == 0);
}

// Whatever the tree and the order of the controls, finishing removes it and nothing is left held.
void anyTreeTakesAnyControl() {
    for (int seed = 0; seed < kCases; ++seed) {
        rng() = trace::Random(static_cast<uint64_t>(seed));
        trace::addActor();
        Node* node = trace::addActor();
        RefPtr<Action> action = node->runAction(trace::root(rng().between(1, 4), trace::anyLeaf));
        for (int count = 0; count < 20; ++count) {
            switch (rng().below(6)) {
            case 0: ccrs::pause(action); break;
            case 1: ccrs::resume(action); break;
            case 2: play(1, rng().real(0, 1) / 4); break;
            case 3: ccrs::reverseToStart(dynamic_cast<ActionInterval*>(action.get())); break;
            default: ccrs::seek(action, rng().real(0, 2));
            }
        }
        ccrs::finish(action);
        play(1);
        EXPECT(node->getNumberOfRunningActions() == 0 && action->getReferenceCount() == 1);
        trace::clearStage();
    }
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runLogged(argc, argv,
                     {CHECK(theWayThereMakesNoDifference), CHECK(anEngineRunSavesItsValuesAtItsFirstControl),
                      CHECK(anyTreeTakesAnyControl)});
}
