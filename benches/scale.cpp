// How the drop-in's costs grow, and what it allocates. Builds on the original engine too. Needs glibc.
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "cocos2d.h"

extern "C" void* __libc_malloc(size_t);
extern "C" void* __libc_calloc(size_t, size_t);
extern "C" void* __libc_realloc(void*, size_t);
static long allocations;
extern "C" void* malloc(size_t size) noexcept { return ++allocations, __libc_malloc(size); }
extern "C" void* calloc(size_t count, size_t size) noexcept { return ++allocations, __libc_calloc(count, size); }
extern "C" void* realloc(void* old, size_t size) noexcept { return ++allocations, __libc_realloc(old, size); }

namespace {

USING_NS_CC;

std::mt19937 dice(1);

// Sprites in shuffled order, on a manager of their own.
struct Crowd {
    ActionManager manager;
    Vector<Node*> nodes;

    explicit Crowd(int count) {
        while (count-- > 0) nodes.pushBack(Sprite::create());
        std::shuffle(nodes.begin(), nodes.end(), dice);
        drain();
    }
    static void drain() { PoolManager::getInstance()->getCurrentPool()->clear(); }
    void start(Action* (*make)(int), int steps) {
        for (Node* node : nodes) manager.addAction(make(steps), node, false);
        drain();
    }
    void play(int frames) {
        while (frames-- > 0) manager.update(1.0f / 60);
    }
};

Action* move(int) { return MoveBy::create(1000, Vec2(100, 100)); }

// Ten frames a step.
Action* patrol(int steps) {
    Vector<FiniteTimeAction*> list;
    while (steps-- > 0) list.pushBack(MoveBy::create(1.0f / 6, Vec2(5, 5)));
    return RepeatForever::create(Sequence::create(list));
}

// Puts each node at a random point of its list.
void scatter(Crowd& crowd, int steps) {
    for (Node* node : crowd.nodes) {
        Action* action = patrol(steps);
        crowd.manager.addAction(action, node, false);
        action->step(0);
        action->step(static_cast<float>(dice() % static_cast<unsigned>(steps * 10)) / 60);
    }
    Crowd::drain();
}

template <class Work>
double nanoseconds(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - began).count();
}

void timeLists(int steps) {
    Crowd crowd(200);
    scatter(crowd, steps);
    double best = 1e300;
    for (int round = 0; round < 7; ++round) best = std::min(best, nanoseconds([&] { crowd.play(100); }));
    printf("list of %d steps: %.0f ns per node and frame\n", steps, best / 100 / 200);
}

void timeTags(int count) {
    Crowd crowd(count);
    Vector<Action*> actions;
    double start = 1e300, find = 1e300, stop = 1e300;
    for (int round = 0; round < 7; ++round) {
        for (int i = 0; i < count; ++i) actions.pushBack(move(0)), actions.back()->setTag(1);
        Crowd::drain();
        start = std::min(start, nanoseconds([&] {
                             for (int i = 0; i < count; ++i)
                                 crowd.manager.addAction(actions.at(i), crowd.nodes.at(i), false);
                         }));
        actions.clear();
        find = std::min(find, nanoseconds([&] {
                            for (Node* node : crowd.nodes) crowd.manager.getActionByTag(1, node);
                        }));
        stop = std::min(stop, nanoseconds([&] {
                            for (Node* node : crowd.nodes) crowd.manager.removeActionByTag(1, node);
                        }));
    }
    printf("%d nodes: start %.0f, find %.0f, stop %.0f ns each\n", count, start / count, find / count, stop / count);
}

double heapBytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

void weigh(const char* name, Action* (*make)(int), int steps) {
    const int count = 10000;
    Crowd crowd(count);
    const double before = heapBytes();
    crowd.start(make, steps);
    crowd.play(3);
    const double bytes = (heapBytes() - before) / count;
    crowd.play(10 * steps + 10);
    const long warm = allocations;
    crowd.play(10 * steps + 10);
    printf("%s: %.0f bytes per running action, %ld allocations in steady frames\n", name, bytes, allocations - warm);
}

void countRestarts() {
    Crowd crowd(10000);
    long byManager = 0;
    for (int round = 0; round < 8; ++round) {
        byManager = 0;
        for (Node* node : crowd.nodes) {
            Action* action = move(0);
            const long before = allocations;
            crowd.manager.removeAllActionsFromTarget(node);
            crowd.manager.addAction(action, node, false);
            byManager += allocations - before;
        }
        Crowd::drain();
        crowd.play(1);
    }
    printf("10000 restarts once warm: %ld allocations by the manager\n", byManager);
}

}  // namespace

int scenario_main(int, char**) {
    weigh("a move", move, 0);
    weigh("a list of 32 steps", patrol, 32);
    countRestarts();
    for (int steps : {10, 100, 1000}) timeLists(steps);
    for (int count : {10000, 100000}) timeTags(count);
    return 0;
}
