// What the Scheduler and the node tree cost a frame. Prints "WORKLOAD NANOSECONDS CHECKSUM": the time per node and
// frame (the fastest of several rounds) and a digest of the calls made and their order.
// Usage: WORKLOAD, or no argument for the list of names.
#include <algorithm>
#include <chrono>

#include "releases.h"
#include "trace.h"

namespace {

USING_NS_CC;
using trace::rng;

const float kFrame = 1.0f / 60;
const int kRounds = 7;
uint64_t calls;

class Actor : public Sprite {
public:
    CREATE_FUNC(Actor);
    uint64_t number = 0;
    void called() { calls = calls * 31 + number; }
    void update(float) override { called(); }
    void think(float) { called(); }
};

using Actors = std::vector<Actor*>;

Node* scene() { return Director::getInstance()->getRunningScene(); }

Actor* addActor() {
    Actor* actor = Actor::create();
    actor->number = static_cast<uint64_t>(rng().below(1 << 20));
    scene()->addChild(actor);
    return actor;
}

void updating(Actor* actor) { actor->scheduleUpdate(); }
void ranked(Actor* actor) { actor->scheduleUpdateWithPriority(rng().between(1, 50)); }
void thinking(Actor* actor) { actor->schedule(CC_SCHEDULE_SELECTOR(Actor::think), rng().real(0.5f, 3)); }

void everyFrame(Actor* actor) {
    actor->schedule([actor](float) { actor->called(); }, "frame");
}

void cooling(Actor* actor) {
    actor->scheduleOnce([actor](float) { actor->called(); }, 0.2f, "cooldown");
}

void busy(Actor* actor) {
    updating(actor);
    thinking(actor);
    if (rng().chance(30)) actor->runAction(RepeatForever::create(RotateBy::create(rng().real(1, 3), 360)));
}

void coolSome(Actors& actors, int frame) {
    for (size_t i = static_cast<size_t>(frame % 16); i < actors.size(); i += 16) cooling(actors[i]);
}

// One actor in fifty dies each frame, and another takes its place.
template <void (*prepare)(Actor*)>
void replaceSome(Actors& actors, int frame) {
    for (size_t i = static_cast<size_t>(frame % 50); i < actors.size(); i += 50) {
        actors[i]->removeFromParent();
        prepare(actors[i] = addActor());
    }
}

// As a game that orders its sprites by their height on the screen does.
void reorderSome(Actors& actors, int frame) {
    for (size_t i = static_cast<size_t>(frame % 20); i < actors.size(); i += 20)
        actors[i]->setLocalZOrder(actors[i]->getLocalZOrder() + rng().between(-1, 1));
    scene()->sortAllChildren();
    static_cast<Actor*>(scene()->getChildren().back())->called();
}

void spread(Actor* actor) { actor->setLocalZOrder(rng().between(1000, 3000)); }

struct Workload {
    const char* name;
    int nodes;
    void (*prepare)(Actor*);
    void (*eachFrame)(Actors&, int);
};

const Workload kWorkloads[] = {
    {"updates", 10000, updating, nullptr},
    {"slow-timers", 10000, thinking, nullptr},
    {"frame-timers", 10000, everyFrame, nullptr},
    {"cooldowns", 10000, nullptr, coolSome},
    {"ranked-churn", 2000, ranked, replaceSome<ranked>},
    {"busy-churn", 5000, busy, replaceSome<busy>},
    {"small-game", 200, busy, replaceSome<busy>},
    {"depth-sort", 2000, spread, reorderSome},
};

void measure(const Workload& work) {
    rng() = trace::Random(1);
    calls = 0;
    Actors actors;
    for (int i = 0; i < work.nodes; ++i) actors.push_back(addActor());
    for (int i = work.nodes - 1; i > 0; --i) std::swap(actors[size_t(i)], actors[size_t(rng().below(i + 1))]);
    if (work.prepare) std::for_each(actors.begin(), actors.end(), work.prepare);
    PoolManager::getInstance()->getCurrentPool()->clear();

    const int frames = std::max(20, 600000 / work.nodes);
    double best = 1e300;
    for (int round = 0; round < kRounds; ++round) {
        const auto began = std::chrono::steady_clock::now();
        for (int i = 0; i < frames; ++i) {
            if (work.eachFrame) work.eachFrame(actors, round * frames + i);
            Director::getInstance()->getScheduler()->update(kFrame);
            PoolManager::getInstance()->getCurrentPool()->clear();
        }
        const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - began;
        best = std::min(best, took.count() / frames / work.nodes);
    }
    printf("%s %.2f %016llx\n", work.name, best, static_cast<unsigned long long>(calls));
    fflush(stdout);
    for (Actor* actor : actors) actor->removeFromParent();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    for (const Workload& work : kWorkloads) {
        if (argc < 2)
            printf("workload %s\n", work.name);
        else if (strcmp(argv[1], work.name) == 0)
            measure(work);
    }
    return 0;
}
