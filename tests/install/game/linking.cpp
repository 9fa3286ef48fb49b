// What can go wrong in the way that the library is linked, though all its code is right.
#include <stdexcept>

#include "cocos_rs_extras.h"
#include "scenarios/attached.h"

using namespace checks;

namespace {

// The game and its engine share one state, also if the engine is a shared library.
void oneCopy() {
    Reports reports;
    MoveTo::create(1, Vec2(1, 1))->reverse();
    EXPECT(reports.once("MoveTo", "reverse"));
}

void extras() {
    Node* node = addNode();
    Action* action = node->runAction(stride());
    EXPECT(ccrs::finish(action));
    EXPECT(near(node->getPositionX(), 10));
}

// The counts show that Rust's frames were unwound, and not only skipped.
void exception() {
    Node* node = addNode();
    Action* action = then(stride(), CallFunc::create([] { throw std::runtime_error("from a callback"); }));
    action->retain();
    node->runAction(action);
    std::string caught;
    try {
        play(10);
    } catch (const std::runtime_error& error) {
        caught = error.what();
    }
    EXPECT(caught == "from a callback");
    node->stopAllActions();
    EXPECT(action->getReferenceCount() == 1);
    EXPECT(node->getReferenceCount() == 1);
    expectStillWorks();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv, {{"one-copy", oneCopy}, {"extras", extras}, {"exception", exception}});
}
