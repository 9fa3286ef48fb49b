// The reasons that the inspector gives. In a debug build, also its two ways in that need no change to the game.
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <thread>

#include "support.h"

namespace {

using namespace support;

bool says(const char* part) { return has(ccrs::inspect(), part) || (printf("%s", ccrs::inspect().c_str()), false); }
Director* director() { return Director::getInstance(); }

// With an action and a timer.
template <class T = Node>
Node* busy(const char* name, Node* parent = director()->getRunningScene()) {
    Node* node = T::create();
    node->setName(name);
    node->runAction(RepeatForever::create(slide()));
    node->schedule([](float) {}, 5, "think");
    if (parent) parent->addChild(node);
    return node;
}

void healthy() {
    director()->getRunningScene()->setName("level");
    Node* hero = busy("hero");
    for (int frame = 0; frame < 2000; ++frame) hero->runAction(Show::create()), play(1, 0.01f);
    EXPECT(ccrs::inspect().find("1 action, 1 timer, 1 scene\n\n") == 0 && !has(ccrs::inspect(), "stalled"));
    EXPECT(says("level/hero: think, every 5.00s, references 2, age 20.0s\n") &&
           says("  on level/hero, references 2, age "));
    const std::string json = ccrs::inspectJson();
    const double age = atof(json.c_str() + json.find("\"age\":") + 6);
    EXPECT(age >= 19.99 && age <= 24);
}

void leaksAndPileUps() {
    for (const char* name : {"bullet 1", "bullet 2", "bullet 3"}) {
        Node* bullet = busy(name);
        bullet->retain();
        bullet->removeFromParentAndCleanup(false);
    }
    Node* hero = busy("hero");
    for (int more = 0; more < 9; ++more) hero->runAction(RepeatForever::create(slide()));
    play(1, 0.1f);
    EXPECT(says("likely leak: 3 actions and 3 timers, such as on bullet 1: bullet is in no scene") &&
           says("pile-up: 10 of RepeatForever on "));
}

struct Forgetful : Node {
    CREATE_FUNC(Forgetful)
    void onEnter() override {}
};

void pausedNodes() {
    busy("resting")->pause();
    busy("child", busy<Forgetful>("panel"));
    ccrs::pauseTree(busy("held"));
    ccrs::setTimeScale(busy("slow"), 0);
    EXPECT(says("1 action and 1 timer, such as on ") && says("resting: its node was paused while running"));
    EXPECT(says("2 actions and 2 timers") && says("panel has not entered: does its onEnter call Node::onEnter?"));
    EXPECT(says("held: its node lies in a paused tree") && says("1 action and 0 timers") &&
           says("slow: its speed, or"));
}

void coveredScene() {
    director()->getRunningScene()->setName("level");
    busy("hero");
    Scene* next = Scene::create();
    busy("menu", next);
    director()->pushScene(next);
    EXPECT(says("menu: its scene is yet to be shown"));
    play(1, 0.1f);
    EXPECT(says("level/hero: its scene level is covered by another") && says("2 scenes") &&
           says("\nlevel, references "));
}

void clocks() {
    busy("hero");
    Scheduler* scheduler = director()->getScheduler();
    director()->pause();
    EXPECT(says("no action moves: the Director is paused") && says("1 action and 1 timer"));
    director()->resume(), scheduler->setTimeScale(0);
    EXPECT(says("no action moves: the Scheduler's time scale is 0"));
    scheduler->setTimeScale(1), scheduler->pauseAllTargets();
    EXPECT(says("no action moves: the update of its manager is paused"));
    scheduler->unscheduleAll();
    EXPECT(says("no action moves: no Scheduler updates its manager, as after unscheduleAll"));
}

void ownManager() {
    ActionManager* manager = new ActionManager();
    Scheduler* scheduler = new Scheduler();
    Node* node = addNode();
    node->setActionManager(manager);
    node->runAction(slide());
    EXPECT(says(", manager 1; stalled: no Scheduler updates its manager") &&
           !has(ccrs::inspect(director()->getActionManager()), "MoveBy"));
    scheduler->scheduleUpdate(manager, 0, false), director()->getScheduler()->scheduleUpdate(scheduler, 0, false);
    EXPECT(!has(ccrs::inspect(), "stalled"));
    scheduler->setTimeScale(0);
    EXPECT(says("stalled: the Scheduler's time scale is 0") && !has(ccrs::inspect(), "no action moves"));
}

void frozenTransition() {
    director()->replaceScene(TransitionSlideInL::create(1, Scene::create()));
    for (int frame = 0; frame < 10; ++frame) play(1, 0.25f), EXPECT(!has(ccrs::inspect(), "frozen"));
    Scene* next = Scene::create();
    next->setName("shop");
    director()->replaceScene(TransitionSlideInL::create(1, next));
    play(2, 0.25f);
    director()->getActionManager()->removeAllActions();
    play(8, 0.25f);
    // With `scene-switching` it ends by itself.
    if (director()->getRunningScene() != next)
        EXPECT(says("frozen transition: the actions that would end TransitionSlideInL") && says(" to shop, "));
}

void scriptLocations() {
    Node* node = addNode();
    node->runAction(Sequence::create(slide(), CallFunc::create([] {}), nullptr));
    node->scheduleUpdate();
    ccrs::setScriptLocator([](Ref* owner) {
        return dynamic_cast<CallFunc*>(owner) ? "a.lua:3" : dynamic_cast<Node*>(owner) ? "b.lua:9" : "";
    });
    EXPECT(says("- CallFunc at a.lua:3\n") && says(": update at b.lua:9, "));
}

#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
extern "C" const char* ccrs_inspect();

std::string askConsole(const char* arguments) {
    int ends[2];
    EXPECT(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    std::atomic<bool> isAnswered(false);
    std::thread console(
        [&] { director()->getConsole()->getCommand("ccrs")->callback(ends[0], arguments), isAnswered = true; });
    while (!isAnswered) play(1, 0);
    console.join();
    char reply[4096];
    return std::string(reply, static_cast<size_t>(read(ends[1], reply, sizeof reply)));
}

void consoleAndDebugger() {
    busy("hero");
    EXPECT(has(askConsole(""), "hero: RepeatForever") && has(askConsole("json"), "\"node\":\"hero\"") &&
           has(ccrs_inspect(), "hero: think"));
    director()->pause();
    EXPECT(has(askConsole(""), "the Director is paused"));
    director()->resume(), director()->getEventDispatcher()->setEnabled(false);
    EXPECT(has(askConsole(""), "hero: RepeatForever"));
}
#endif

}  // namespace

int scenario_main(int argc, char** argv) {
    std::vector<Check> all = {CHECK(healthy), CHECK(leaksAndPileUps), CHECK(pausedNodes),      CHECK(coveredScene),
                              CHECK(clocks),  CHECK(ownManager),      CHECK(frozenTransition), CHECK(scriptLocations)};
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    all.push_back(CHECK(consoleAndDebugger));
#endif
    return runLogged(argc, argv, all);
}
