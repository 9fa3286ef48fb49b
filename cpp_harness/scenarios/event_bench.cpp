// What the EventDispatcher costs for each listener, with 10, 1,000 and 10,000 of them. The checksum is that of the
// calls made and their order. Usage: WORKLOAD, or no argument for the list of names.
#include "listening.h"
#include "timing.h"

namespace {

using namespace listening;

uint64_t calls;
Node* panel;
std::vector<Node*> cells;
int taker;  // The cell that claims a touch.

void called(int number) { calls = calls * 31 + static_cast<uint64_t>(number); }

EventListener* custom(const std::string& name, int number) {
    return EventListenerCustom::create(name, [number](EventCustom*) { called(number); });
}

EventListener* button(int number) {
    EventListenerTouchOneByOne* made = EventListenerTouchOneByOne::create();
    made->setSwallowTouches(true);
    made->onTouchBegan = [number](Touch*, Event*) { return called(number), number == taker; };
    made->onTouchMoved = made->onTouchEnded = [number](Touch*, Event*) { called(number); };
    return made;
}

void addCell(EventListener* listener) {
    cells.push_back(Node::create());
    events()->addEventListenerWithSceneGraphPriority(listener, cells.back());
    panel->addChild(cells.back());
}

void fixed(int number) { events()->addEventListenerWithFixedPriority(custom("tick", number), number % 7 * 2 - 5); }
void named(int number) { events()->addEventListenerWithFixedPriority(custom(std::to_string(number), number), 1); }
void onNode(int number) { addCell(custom("tick", number)); }
void touchable(int number) { addCell(button(number)); }

void sendTick(int, int) { events()->dispatchCustomEvent("tick"); }
void sendOne(int count, int step) { events()->dispatchCustomEvent(std::to_string(step % count)); }
void tap(int count, int step) { taker = step * 7 % count, press(), lift(); }
void drag(int, int step) { step == 0 ? press() : input::touch(0, 1, 0, 0); }

void liftAndTap(int count, int step) {
    cells[static_cast<size_t>(step * 7 % count)]->setLocalZOrder(step + 1);
    tap(count, step + 1);
}

void oneComesAndGoes(int count, int) {
    EventListener* listener = custom("tick", count);
    events()->addEventListenerWithFixedPriority(listener, 1);
    events()->dispatchCustomEvent("tick");
    events()->removeEventListener(listener);
}

void reopen(int count, int) {
    duringAnEvent([count] {
        panel->removeAllChildren(), cells.clear();
        for (int number = 0; number < count; ++number) touchable(number);
    });
    tap(count, 1);
}

struct Workload {
    const char* name;
    void (*prepare)(int number);
    void (*step)(int count, int step);
    int weight;  // Roughly how much longer than a plain event its step takes.
};

const Workload kWorkloads[] = {
    {"fixed", fixed, sendTick, 1},        {"on-nodes", onNode, sendTick, 1},  {"many-names", named, sendOne, 1},
    {"tap", touchable, tap, 2},           {"drag", touchable, drag, 1},       {"reorder", touchable, liftAndTap, 20},
    {"churn", fixed, oneComesAndGoes, 4}, {"reopen", touchable, reopen, 200},
};

void measure(const Workload& work, const std::string& name, int count) {
    panel = addNode<Node>();
    for (int number = 0; number < count; ++number) work.prepare(number);
    const int steps = std::max(1, 1000000 / work.weight / (count + 30));
    timing::measure(name, steps, count, [&](int step) { work.step(count, step); }, [] { return calls; });
}

}  // namespace

int scenario_main(int argc, char** argv) {
    for (const Workload& work : kWorkloads) {
        for (int count : {10, 1000, 10000}) {
            const std::string name = work.name + ("-" + std::to_string(count));
            if (timing::isAsked(name, argc, argv)) measure(work, name, count);
        }
    }
    return 0;
}
