// What components and cocostudio's timelines cost, on 10 and on 1,000 nodes.
// Usage: WORKLOAD, or no argument for the list of names.
#include "checks.h"
#include "studio.h"
#include "timing.h"

namespace {

using namespace checks;
using namespace studio;

uint64_t calls;

struct Counter : Component {
    explicit Counter(const std::string& name) { setName(name), autorelease(); }
    void update(float) override { ++calls; }
    void onAdd() override { ++calls; }
};

void addComponents(Node* node) {
    for (const char* name : {"health", "steering", "weapon"}) node->addComponent(new Counter(name));
}

ActionTimeline* addTimeline(Node* node) {
    ActionTimeline* timeline = ActionTimeline::create();
    timeline->setDuration(60);
    for (int track = 0; track < 4; ++track)
        static_cast<PositionFrame*>(addTrack<PositionFrame>(timeline, {0, 30, 60})->getFrames().at(1))->setX(50);
    return timeline->setTag(1), runOn(node, timeline), node->unscheduleUpdate(), timeline;
}

void addMotion(Node* node) { addTimeline(node)->gotoFrameAndPlay(0, true); }

void addMotionAndEvents(Node* node) {
    ActionTimeline* timeline = addTimeline(node);
    addTrack(timeline, {10, 40});
    timeline->setFrameEventCallFunc([](Frame*) { ++calls; });
    node->stopAllActions(), runOn(node, timeline), timeline->gotoFrameAndPlay(0, true);
}

void playFrame(const std::vector<Node*>&) { director()->getScheduler()->update(1 / 60.0f); }

void oneComesAndGoes(const std::vector<Node*>& nodes) {
    for (Node* node : nodes) node->addComponent(new Counter("poison")), node->removeComponent("poison");
}

struct Workload {
    const char* name;
    void (*prepare)(Node*);
    void (*step)(const std::vector<Node*>&);
};

const Workload kWorkloads[] = {{"components", addComponents, playFrame},
                               {"component-churn", addComponents, oneComesAndGoes},
                               {"timelines", addMotion, playFrame},
                               {"timeline-events", addMotionAndEvents, playFrame}};

}  // namespace

int scenario_main(int argc, char** argv) {
    for (const Workload& work : kWorkloads) {
        for (int count : {10, 1000}) {
            const std::string name = work.name + ("-" + std::to_string(count));
            if (!timing::isAsked(name, argc, argv)) continue;
            std::vector<Node*> nodes;
            for (int made = 0; made < count; ++made) nodes.push_back(addNode<Node>()), work.prepare(nodes.back());
            timing::measure(name, 100000 / count, count, [&](int) { work.step(nodes); }, [] { return calls; });
        }
    }
    return 0;
}
