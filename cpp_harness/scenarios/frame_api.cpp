// What scheduler.cpp and tree.cpp leave out: scripts, odd arguments, extra updates, protected children and searches.
#include "script_engine.h"

namespace {

using namespace trace;
USING_NS_CC;

Scheduler* scheduler() { return Director::getInstance()->getScheduler(); }
Node* scene() { return Director::getInstance()->getRunningScene(); }
void drainPool() { PoolManager::getInstance()->getCurrentPool()->clear(); }
float seconds() { return static_cast<float>(rng().below(12)) / 100.0f; }

void playFrames(Scheduler* own, const std::function<void()>& between) {
    const Clock clock;
    for (int frame = 0; frame < 16; ++frame) {
        if (rng().chance(50)) between();
        line("frame %d", frame);
        own->update(clock.next());
        drainPool();
    }
}

std::string labelOf(Ref* object) {
    Node* node = dynamic_cast<Node*>(object);
    return node && node->getTag() >= 0 ? "n" + std::to_string(node->getTag()) : "";
}

std::vector<unsigned> entries;

void scriptCall() {
    if (entries.size() < 2 || rng().chance(55)) {
        const float interval = seconds();
        entries.push_back(
            scheduler()->scheduleScriptFunc(static_cast<unsigned>(entries.size() + 1), interval, rng().chance(15)));
    } else {
        scheduler()->unscheduleScriptEntry(entries[static_cast<size_t>(rng().below(static_cast<int>(entries.size())))]);
    }
}

void scriptTimers() {
    ScriptEngine::install(kScriptTypeLua, labelOf);
    ScriptEngine::onTimer() = [] { rng().chance(15) ? scriptCall() : void(); };
    playFrames(scheduler(), scriptCall);
    scheduler()->unscheduleAllWithMinPriority(0);
}

// A null target and an empty key cannot be unscheduled, so the timer outlasts its repeats.
void oddTimers() {
    static int targets[2];
    Scheduler* own = new Scheduler();
    playFrames(own, [own] {
        const int which = rng().below(3), call = rng().below(6);
        void* target = which < 2 ? &targets[which] : nullptr;
        const std::string key(static_cast<size_t>(rng().below(2)), 'k');
        const float interval = seconds() - 0.02f, delay = seconds() - 0.02f;
        const auto ring = [which](float dt) { line("ring %d %s", which, numbers({dt}).c_str()); };
        if (call < 3) own->schedule(ring, target, interval, static_cast<unsigned>(rng().below(3)), delay, false, key);
        if (call == 3) own->unschedule(key, target);
        if (call == 4) own->setTimeScale(rng().real(-1, 2));
        line("scheduled %d", own->isScheduled(key, target));
    });
    own->release();
}

// Games fast-forward by updating the Scheduler again from a per-frame update.
void extraUpdates() {
    struct Ticker {
        int number;
        std::function<void()> call;
        void update(float dt) { line("update %d %s", number, numbers({dt}).c_str()), call(); }
    } tickers[4];
    Scheduler* own = new Scheduler();
    int depth = 0;
    for (int number = 0; number < 4; ++number) {
        tickers[number] = {number, [&] {
                               if (depth < 2 && rng().chance(10)) ++depth, own->update(0.05f), --depth;
                           }};
        own->scheduleUpdate(&tickers[number], rng().between(-1, 1), false);
        own->schedule([number](float) { line("ring %d", number); }, &tickers[number], seconds(), false, "ring");
    }
    playFrames(own, [own] { own->performFunctionInCocosThread([own] { line("posted"), own->update(0.01f); }); });
    own->release();
}

std::vector<Node*> nodes;
std::function<void(Node*)> onEntering;

class Widget : public ProtectedNode {
public:
    static Widget* create() {
        Widget* node = new Widget();
        node->autorelease();
        node->_tag = static_cast<int>(nodes.size());
        node->setName(std::string(1, static_cast<char>('a' + rng().below(3))));
        nodes.push_back(node);
        node->retain();
        return node;
    }
    void onEnter() override { note("onEnter"), onEntering ? onEntering(this) : void(), ProtectedNode::onEnter(); }
    void onEnterTransitionDidFinish() override { note("didEnter"), ProtectedNode::onEnterTransitionDidFinish(); }
    void onExitTransitionDidStart() override { note("willExit"), ProtectedNode::onExitTransitionDidStart(); }
    void onExit() override { note("onExit"), ProtectedNode::onExit(); }
    void cleanup() override { note("cleanup"), ProtectedNode::cleanup(); }
    void setParent(Node* parent) override {
        note(parent ? "setParent" : "setParent null"), ProtectedNode::setParent(parent);
    }

private:
    void note(const char* event) { line("n%d %s, running %d refs %u", _tag, event, isRunning(), getReferenceCount()); }
};

Widget* anyWidget() {
    return static_cast<Widget*>(nodes[static_cast<size_t>(rng().below(static_cast<int>(nodes.size())))]);
}

void grow(int protectedPercent) {
    Widget *parent = anyWidget(), *child = Widget::create();
    const int z = rng().between(-1, 1);
    rng().chance(protectedPercent) ? parent->addProtectedChild(child, z) : parent->addChild(child, z);
}

Widget* plant(int protectedPercent) {
    Widget* root = Widget::create();
    for (int count = rng().between(3, 12); count > 0; --count) grow(protectedPercent);
    drainPool();
    return root;
}

void protectedChildren() {
    const ccScriptType types[] = {kScriptTypeNone, kScriptTypeLua, kScriptTypeJavascript};
    ScriptEngine::install(types[rng().below(3)], labelOf);
    scene()->addChild(plant(50));
    for (int calls = 0; calls < 8; ++calls) {
        Widget* node = anyWidget();
        Widget* parent = dynamic_cast<Widget*>(node->getParent());
        const int call = rng().below(5);
        const bool cleanup = rng().chance(50);
        if (call < 2) grow(50);
        if (call == 2 && parent) parent->removeProtectedChild(node, cleanup), parent->removeChild(node, cleanup);
        if (call == 3) node->removeAllProtectedChildrenWithCleanup(cleanup);
        if (call == 4) node->removeAllChildrenWithCleanup(cleanup);
    }
}

// The engine walks by place, so it then enters some children twice and others never.
void sortingInMidWalk() {
    onEntering = [](Node* node) {
        if (!node->getParent() || !rng().chance(40)) return;
        node->setLocalZOrder(rng().between(-2, 2));
        if (node->getParent() != scene()) node->getParent()->sortAllChildren();
    };
    scene()->addChild(plant(0));
}

// Each level of a search has its own copy of the callback, and so of its count.
void searches() {
    Widget* root = plant(15);
    for (int count = 0; count < 6; ++count) {
        const char* const parts[] = {"a", "b", "[ac]", ".*", ""};
        std::string path = rng().chance(40) ? "//" : "";
        for (int more = rng().below(3); more >= 0; --more)
            path += std::string(parts[rng().below(more ? 4 : 5)]) + (more ? "/" : "");
        if (path.empty()) continue;
        int found = 0;
        line("search %s", path.c_str());
        root->enumerateChildren(
            path, [found](Node* node) mutable { return line("%d n%d", ++found, node->getTag()), rng().chance(10); });
    }
}

void tidyUp() {
    onEntering = nullptr;
    scene()->removeAllChildren();
    for (Node* node : nodes) node->onExit();
    for (Node* node : nodes) node->release();
    drainPool();
    nodes.clear(), entries.clear();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv,
                     {{"script-timers", scriptTimers},
                      {"odd-timers", oddTimers},
                      {"extra-updates", extraUpdates},
                      {"protected-children", protectedChildren},
                      {"sorting-in-mid-walk", sortingInMidWalk},
                      {"searches", searches}},
                     tidyUp);
}
