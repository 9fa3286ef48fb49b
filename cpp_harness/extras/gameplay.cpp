// Gameplay in Rust inside the engine. It links gameplay_crate.rs, and runs in the repository's folder.
#include <stdexcept>

#include "../scenarios/input.h"
#include "support.h"

using namespace support;

static std::vector<std::string> rustChecks;

extern "C" {
void run_check(size_t index, uint64_t scene);
void game_frame(float dt) { play(1, dt); }
void game_touch(int id, int phase, float x, float y) { input::touch(id, phase, x, y); }
void game_key(int code, bool isDown) { input::key(code, isDown); }
void game_mouse(int type, int button, float x, float y, float scroll) { input::mouse(type, button, x, y, scroll); }
const char* game_log() { return reports().c_str(); }
void game_add_check(const char* name, size_t length) { rustChecks.emplace_back(name, length); }
}

namespace {

struct Walker : Node {
    CREATE_FUNC(Walker)
    void update(float) override { setPositionX(getPositionX() + 1); }
    void setRotation(float degrees) override {
        throws ? throw std::runtime_error("stuck") : Node::setRotation(degrees);
    }
    bool throws = false;
};

Walker* addSpinningWalker() {
    Walker* walker = Walker::create();
    addNode()->addChild(walker);
    EXPECT(ccrs::attachBehaviour(walker, "spinner"));
    walker->scheduleUpdate();
    return walker;
}

void behaviourBesideOwnUpdate() {
    Walker* walker = addSpinningWalker();
    play(3, 0.1f);
    walker->unscheduleUpdate();
    play(1, 0.1f);
    EXPECT(x(walker) == 3 && walker->getRotation() == 4 && has(ccrs::inspect(), "Walker") &&
           has(ccrs::inspect(), ": Rust update"));
    walker->unscheduleAllCallbacks();
    play(1, 0.1f);
    EXPECT(walker->getRotation() == 4);
    EXPECT(!ccrs::attachBehaviour(walker, "spiner") && logged("only [\"spinner\"]") &&
           !ccrs::attachBehaviour(nullptr, "spinner"));
}

void eventsBothWays() {
    addSpinningWalker();
    float by = 30, heard = 0;
    EventDispatcher* dispatcher = Director::getInstance()->getEventDispatcher();
    dispatcher->addCustomEventListener("turned",
                                       [&](EventCustom* event) { heard = *static_cast<float*>(event->getUserData()); });
    dispatcher->dispatchCustomEvent("turn", &by);
    EXPECT(heard == 30);
}

void exceptionPassesThroughABehaviour() {
    Walker* walker = addSpinningWalker();
    walker->throws = true;
    std::string caught;
    try {
        play(1, 0.1f);
    } catch (const std::runtime_error& error) {
        caught = error.what();
    }
    walker->throws = false;
    play(2, 0.1f);
    EXPECT(caught == "stuck" && walker->getRotation() == 2);
}

void deletedNodeGoesStale() {
    Node* node = new Node();
    EXPECT(ccrs::attachBehaviour(node, "spinner"));
    delete node;
    Node* next = addNode();
    play(2, 0.1f);
    EXPECT(next->getRotation() == 0 && !has(ccrs::inspect(), "Rust update"));
}

void scenesByName() {
    Director* director = Director::getInstance();
    ccrs::registerScene("options", [] {
        Scene* scene = Scene::create();
        return scene->setName("options"), scene;
    });
    director->replaceScene(ccrs::createScene("lobby"));
    play(1, 0.1f);
    EXPECT(director->getRunningScene()->getName() == "lobby");
    play(3, 0.1f);
    EXPECT(director->getRunningScene()->getName() == "options" &&
           director->getRunningScene()->getReferenceCount() == 2);
    EXPECT(!ccrs::createScene("nowhere") && logged("no scene is registered as \"nowhere\""));
}

void actionsByName() {
    Node* node = addNode();
    begin(node, Sequence::create(dynamic_cast<ActionInterval*>(ccrs::createAction("nudge")), slide(), nullptr));
    play(1, 1);
    EXPECT(node->getRotation() == 5 && near(x(node), 100) && !ccrs::createAction("nugde"));
}

void keyNumbers() {
    using Key = EventKeyboard::KeyCode;
    const Key keys[] = {Key::KEY_ESCAPE, Key::KEY_LEFT_ARROW, Key::KEY_DOWN_ARROW, Key::KEY_SPACE,
                        Key::KEY_0,      Key::KEY_A,          Key::KEY_ENTER};
    const int numbers[] = {6, 26, 29, 59, 76, 124, 164};
    for (int at = 0; at < 7; ++at) EXPECT(static_cast<int>(keys[at]) == numbers[at]);
}

size_t chosen;

}  // namespace

int scenario_main(int argc, char** argv) {
    if (chdir("examples/starfall/assets") != 0) return perror("examples/starfall/assets"), 2;
    input::findFilesHere();
    if (!ccrs::loadCrate()) return 1;
    std::vector<Check> all = {CHECK(behaviourBesideOwnUpdate),
                              CHECK(eventsBothWays),
                              CHECK(exceptionPassesThroughABehaviour),
                              CHECK(deletedNodeGoesStale),
                              CHECK(scenesByName),
                              CHECK(actionsByName),
                              CHECK(keyNumbers)};
    for (const std::string& name : rustChecks) {
        if (argc > 1 && name == argv[1]) chosen = static_cast<size_t>(&name - rustChecks.data());
        all.push_back(
            {name.c_str(), [] { run_check(chosen, ccrs::NodeHandle(Director::getInstance()->getRunningScene()).id); }});
    }
    return runLogged(argc, argv, all);
}
