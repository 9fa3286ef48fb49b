// The Scheduler: timers, per-frame updates and posted functions, traced call by call.
#include <algorithm>
#include <set>

#include "releases.h"
#include "trace.h"

namespace {

using namespace trace;
USING_NS_CC;

class Ticker;

struct World {
    std::vector<Ticker*> nodes;  // Weak: a slot is null once its node is destroyed.
    std::set<void*> pausedByAll;
    char plainTargets[2] = {};  // The Scheduler takes any address as a target.
    int callbacks = 0;
    int frame = 0;
    int reentryPercent = 0;
    int callsLeft = 0;  // Of the calls that callbacks may make in this frame.
    bool hasTimers = false, hasUpdates = false;
} world;

Director* director() { return Director::getInstance(); }
Scheduler* scheduler() { return director()->getScheduler(); }
void randomCall();

void fired(const std::string& who, float dt) {
    line("%s dt %s", who.c_str(), numbers({dt}).c_str());
    if (!current().recording || !rng().chance(world.reentryPercent)) return;
    for (int calls = rng().between(1, 3); calls > 0 && world.callsLeft > 0; --calls) {
        --world.callsLeft;
        randomCall();
    }
}

class Ticker : public Node {
public:
    static Ticker* create() {
        Ticker* node = new Ticker();
        node->init();
        node->autorelease();
        node->_slot = world.nodes.size();
        world.nodes.push_back(node);
        return node;
    }
    ~Ticker() override {
        line("%s destroyed", label().c_str());
        if (_slot < world.nodes.size() && world.nodes[_slot] == this) world.nodes[_slot] = nullptr;
    }
    std::string label() const { return "n" + std::to_string(_slot); }
    void update(float dt) override { fired(label() + " update", dt); }
    void first(float dt) { fired(label() + " first", dt); }
    void second(float dt) { fired(label() + " second", dt); }

private:
    size_t _slot = 0;
};

// Says when the last copy of a callback is destroyed.
struct Token {
    const std::string name = "c" + std::to_string(world.callbacks++);
    ~Token() { line("%s freed", name.c_str()); }
};

std::function<void(float)> callback() {
    const auto token = std::make_shared<Token>();
    return [token](float dt) { fired(std::string(token->name), dt); };
}

Ticker* anyNode() {
    std::vector<Ticker*> alive;
    for (Ticker* node : world.nodes)
        if (node) alive.push_back(node);
    return alive.empty() ? nullptr : alive[static_cast<size_t>(rng().below(static_cast<int>(alive.size())))];
}

float seconds() { return rng().chance(25) ? 0.0f : static_cast<float>(rng().between(1, 30)) / 100.0f; }
unsigned repeats() { return rng().chance(40) ? CC_REPEAT_FOREVER : static_cast<unsigned>(rng().below(4)); }
std::string anyKey() { return std::string(1, static_cast<char>('a' + rng().below(3))); }

SEL_SCHEDULE anySelector() {
    return rng().chance(50) ? CC_SCHEDULE_SELECTOR(Ticker::first) : CC_SCHEDULE_SELECTOR(Ticker::second);
}

void timerCall(Ticker* node) {
    const int call = rng().below(12);
    const float interval = seconds(), delay = seconds();
    const unsigned repeat = repeats();
    const std::string key = anyKey();
    const SEL_SCHEDULE selector = anySelector();
    void* plain = &world.plainTargets[rng().below(2)];
    line("timer call %d on %s, key %s", call, node->label().c_str(), key.c_str());
    switch (call) {
    case 0: node->schedule(callback(), key); break;
    case 1: node->schedule(callback(), interval, key); break;
    case 2: node->schedule(callback(), interval, repeat, delay, key); break;
    case 3: node->scheduleOnce(callback(), delay, key); break;
    case 4: node->schedule(selector, interval, repeat, delay); break;
    case 5: node->scheduleOnce(selector, delay); break;
    case 6: node->unschedule(key); break;
    case 7: node->unschedule(selector); break;
    case 8: line("scheduled %d %d", node->isScheduled(key), node->isScheduled(selector)); break;
    case 9:
        scheduler()->schedule(callback(), plain, interval, repeat, delay, scheduler()->isTargetPaused(plain), key);
        break;
    case 10: rng().chance(50) ? scheduler()->unschedule(key, plain) : scheduler()->unscheduleAllForTarget(plain); break;
    default: rng().chance(40) ? scheduler()->pauseTarget(plain) : scheduler()->resumeTarget(plain);
    }
}

void updateCall(Ticker* node) {
    const int call = rng().below(6), priority = rng().between(-2, 2);
    line("update call %d on %s, priority %d", call, node->label().c_str(), priority);
    if (call < 2)
        node->scheduleUpdate();
    else if (call < 5)
        node->scheduleUpdateWithPriority(priority);
    else
        node->unscheduleUpdate();
}

void otherCall(Ticker* node) {
    const int call = rng().below(22);
    line("other call %d on %s", call, node->label().c_str());
    if (call < 2)
        node->pause();
    else if (call < 6)
        node->resume();
    else if (call < 8)
        node->unscheduleAllCallbacks();
    else if (call < 10)
        node->removeFromParent();
    else if (call < 12)
        line("paused %d", scheduler()->isTargetPaused(node));
    else if (call < 14)
        scheduler()->setTimeScale(static_cast<float>(rng().between(0, 6)) / 2);
    else if (call < 16)
        scheduler()->performFunctionInCocosThread(std::bind(callback(), 0.0f));
    else if (call < 18)
        node->runAction(
            Sequence::create(DelayTime::create(0.05f), CallFunc::create(std::bind(callback(), 0.0f)), nullptr));
    else if (call < 19)
        world.pausedByAll = scheduler()->pauseAllTargetsWithMinPriority(rng().between(-2, 2));
    else if (call < 21)
        scheduler()->resumeTargets(world.pausedByAll);
    else
        scheduler()->unscheduleAllWithMinPriority(rng().between(-2, 2));
}

void randomCall() {
    Ticker* node = anyNode();
    if (!node) return;
    if (rng().chance(25))
        otherCall(node);
    else if (world.hasTimers && (!world.hasUpdates || rng().chance(65)))
        timerCall(node);
    else
        updateCall(node);
}

// All nodes are made first, so that no trace depends on a new node taking a dead one's address.
void play(bool hasTimers, bool hasUpdates, int reentryPercent) {
    world.hasTimers = hasTimers, world.hasUpdates = hasUpdates, world.reentryPercent = reentryPercent;
    for (int nodes = rng().between(2, 8); nodes > 0; --nodes) director()->getRunningScene()->addChild(Ticker::create());
    PoolManager::getInstance()->getCurrentPool()->clear();
    for (int calls = rng().between(4, 16); calls > 0; --calls) randomCall();

    const Clock clock;
    while (world.frame < 30) {
        if (rng().chance(40)) randomCall();
        const float dt = clock.next();
        line("frame %d dt %s", world.frame++, numbers({dt}).c_str());
        world.callsLeft = 12;
        scheduler()->update(dt);
        PoolManager::getInstance()->getCurrentPool()->clear();
    }
}

void timers() { play(true, false, 0); }
void updates() { play(false, true, 0); }
void reentrantTimers() { play(true, false, 20); }
void reentrantUpdates() { play(false, true, 10); }
void everything() { play(true, true, 15); }

void tidyUp() {
    director()->getActionManager()->removeAllActions();
    director()->getRunningScene()->removeAllChildren();
    for (char& plain : world.plainTargets) scheduler()->unscheduleAllForTarget(&plain);
    scheduler()->setTimeScale(1);
    scheduler()->update(0);
    PoolManager::getInstance()->getCurrentPool()->clear();
    world = World();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv,
                     {{"timers", timers},
                      {"updates", updates},
                      {"reentrant-timers", reentrantTimers},
                      {"reentrant-updates", reentrantUpdates},
                      {"everything", everything}},
                     tidyUp);
}
