// Seeded cases of the EventDispatcher: listeners of every kind on a changing tree, edited from inside their own calls.
#include <algorithm>
#include <memory>

#include "input.h"
#include "releases.h"
#include "trace.h"

namespace {

USING_NS_CC;
using namespace trace;

// How often each kind of step is chosen, in a suite.
struct Mix {
    int listeners;     // How many a case begins with, at most.
    int kinds;         // Listeners are of the first so many of `Kind`.
    int fromInside;    // The chance that a listener takes a step itself.
    bool hasOddNodes;  // Protected children, lent lists, cameras and the notification node.
};

enum Kind { Apple, Pear, Key, OneByOne, AllAtOnce, Mouse };
const char* const NAMES[] = {"apple", "pear"};

// Like a ScrollView, it gives its container's children as its own.
class Lender : public ProtectedNode {
public:
    Lender() : container(Node::create()) { addProtectedChild(container, 1, 1); }
    Vector<Node*>& getChildren() override { return container->getChildren(); }
    const Vector<Node*>& getChildren() const override { return container->getChildren(); }
    Node* const container;
};

struct Opened : EventListener {
    using EventListener::_isRegistered;
};

struct World {
    Mix mix;
    Vector<Node*> nodes;
    // Null for one that only the dispatcher holds.
    std::vector<RefPtr<EventListener>> listeners;
    // Every touch is kept, since in the original a new one could take an old one's address and its claims.
    Vector<Touch*> touches;
    std::vector<int> freed;
    int depth = 0, budget = 0;
    bool hasNotification = false;
};

World& world() {
    static World* const instance = new World();
    return *instance;
}

EventDispatcher* events() { return Director::getInstance()->getEventDispatcher(); }
Scene* scene() { return Director::getInstance()->getRunningScene(); }
int number(Node* node) { return static_cast<int>(world().nodes.getIndex(node)); }
Node* anyNode() { return world().nodes.at(rng().below(static_cast<int>(world().nodes.size()))); }
bool isRegistered(EventListener* listener) { return listener->*(&Opened::_isRegistered); }

EventListener* anyListener() {
    const auto& all = world().listeners;
    return all.empty() ? nullptr : all[static_cast<size_t>(rng().below(static_cast<int>(all.size())))].get();
}

// The order among those of one step is that of a hash table in `removeAllEventListeners`.
void showFreed() {
    std::sort(world().freed.begin(), world().freed.end());
    for (int id : world().freed) line("listener %d freed", id);
    world().freed.clear();
}

struct Token {
    int id;
    ~Token() { world().freed.push_back(id); }
};

void step();

// What every listener does. It returns whether it claims a touch.
struct Hearing {
    std::shared_ptr<Token> token;
    const char* what;

    bool hear(Event* event, const std::string& detail) const {
        const int camera = Camera::getVisitingCamera() ? static_cast<int>(Camera::getVisitingCamera()->getDepth()) : -9;
        line("listener %d %s%s on %d by %d", token->id, what, detail.c_str(), number(event->getCurrentTarget()),
             camera);
        while (world().depth < 3 && world().budget > 0 && rng().chance(world().mix.fromInside)) {
            --world().budget, ++world().depth;
            step();
            --world().depth;
        }
        if (rng().chance(world().mix.fromInside / 6)) line("stop"), event->stopPropagation();
        return rng().chance(45);
    }
    static std::string name(Touch* touch) {
        if (!world().touches.contains(touch)) world().touches.pushBack(touch);
        return " " + std::to_string(static_cast<int>(touch->getLocation().x));
    }
    bool operator()(Event* event) const { return hear(event, ""); }
    bool operator()(EventKeyboard::KeyCode, Event* event) const { return hear(event, ""); }
    bool operator()(Touch* touch, Event* event) const { return hear(event, name(touch)); }
    bool operator()(const std::vector<Touch*>& touches, Event* event) const {
        std::string names;
        for (Touch* touch : touches) names += name(touch);
        return hear(event, names);
    }
};

EventListener* makeListener(int kind, int id) {
    const std::shared_ptr<Token> token(new Token{id});
    const auto on = [&](const char* what) { return Hearing{token, what}; };
    if (kind == OneByOne) {
        const auto made = EventListenerTouchOneByOne::create();
        made->setSwallowTouches(rng().chance(35));
        made->onTouchBegan = on("began"), made->onTouchMoved = on("moved");
        made->onTouchEnded = on("ended"), made->onTouchCancelled = on("cancelled");
        return made;
    }
    if (kind == AllAtOnce) {
        const auto made = EventListenerTouchAllAtOnce::create();
        made->onTouchesBegan = on("all began"), made->onTouchesMoved = on("all moved");
        made->onTouchesEnded = on("all ended"), made->onTouchesCancelled = on("all cancelled");
        return made;
    }
    if (kind == Key) {
        const auto made = EventListenerKeyboard::create();
        return made->onKeyPressed = on("key"), made;
    }
    if (kind == Mouse) {
        const auto made = EventListenerMouse::create();
        return made->onMouseDown = on("mouse"), made;
    }
    return EventListenerCustom::create(NAMES[kind], on(NAMES[kind]));
}

int anyPriority() {
    const int priority = rng().between(1, 2);
    return rng().chance(50) ? priority : -priority;
}

void add(EventListener* listener) {
    if (rng().chance(30)) {
        const int priority = anyPriority();
        line("add at %d", priority);
        return events()->addEventListenerWithFixedPriority(listener, priority);
    }
    Node* node = anyNode();
    line("add on %d", number(node));
    events()->addEventListenerWithSceneGraphPriority(listener, node);
}

int anyKind() { return world().mix.kinds > OneByOne && rng().chance(40) ? OneByOne : rng().below(world().mix.kinds); }

void addNew() {
    AutoreleasePool pool;
    const int id = static_cast<int>(world().listeners.size()), kind = anyKind();
    EventListener* listener = makeListener(kind, id);
    world().listeners.push_back(rng().chance(70) ? listener : nullptr);
    line("listener %d of kind %d", id, kind);
    add(listener);
}

bool isAbove(Node* upper, Node* node) { return node && (node == upper || isAbove(upper, node->getParent())); }

void place(Node* child) {
    Node* parent = anyNode();
    if (child->getParent() || child->isRunning() || isAbove(child, parent)) return;
    const int z = rng().between(-1, 2);
    line("put %d in %d at %d", number(child), number(parent), z);
    if (const auto lender = dynamic_cast<Lender*>(parent)) return lender->container->addChild(child, z);
    const auto guard = dynamic_cast<ProtectedNode*>(parent);
    guard&& rng().chance(50) ? guard -> addProtectedChild(child, z) : parent->addChild(child, z);
}

bool isOwnChild(Node* node) { return node->getParent() && node->getParent()->getChildren().contains(node); }

void editTree() {
    Node* node = anyNode();
    const int edit = rng().below(8), z = rng().between(-2, 2);
    line("edit %d of node %d with %d", edit, number(node), z);
    if (edit < 2) node->setLocalZOrder(z);
    if (edit == 2) node->setGlobalZOrder(static_cast<float>(z / 2));
    if (edit == 3 && isOwnChild(node)) node->getParent()->reorderChild(node, z);
    if (edit == 4 && isOwnChild(node)) node->removeFromParentAndCleanup(false);
    if (edit == 5 && node != scene()) place(node);
    if (edit == 6) node->sortAllChildren();
    if (edit == 7 && world().mix.hasOddNodes) node->setCameraMask(static_cast<unsigned short>(z + 2) % 3 + 1, false);
}

void editListeners() {
    const int edit = rng().below(16);
    const bool recursive = rng().chance(30);
    EventListener* listener = anyListener();
    Node* node = anyNode();
    line("change %d", edit);
    if (edit < 3) addNew();
    if (edit == 3 || edit == 4) events()->removeEventListener(listener);
    if (edit == 5 && listener) events()->removeEventListener(listener);
    if ((edit == 5 || edit == 6) && listener && !isRegistered(listener)) add(listener);
    if (edit == 7 && listener) listener->setEnabled(!listener->isEnabled());
    if (edit == 8 && listener) events()->setPriority(listener, anyPriority());
    if (edit == 9) events()->pauseEventListenersForTarget(node, recursive);
    if (edit == 10 || edit == 11) events()->resumeEventListenersForTarget(node, recursive);
    if (edit == 12 && rng().chance(50)) events()->removeEventListenersForTarget(node, recursive);
    if (edit == 13 && rng().chance(20)) events()->removeCustomEventListeners(NAMES[recursive]);
    if (edit == 14 && rng().chance(10)) events()->removeEventListenersForType(EventListener::Type::TOUCH_ONE_BY_ONE);
    if (edit == 15 && rng().chance(5)) events()->removeAllEventListeners();
}

void touch(int phase, int first, int count) {
    line("touch phase %d of %d fingers from %d", phase, count, first);
    for (Touch* down : input::view()->getAllTouches()) Hearing::name(down);
    input::touches(phase, first, count);
}

void send() {
    const int kind = anyKind();
    line("send %d", kind);
    if (kind == Key) return input::key(59, true);
    if (kind == Mouse) return input::mouse(1, 0, 5, 5, 0);
    if (kind < Key) return events()->dispatchCustomEvent(NAMES[kind]);
    // A view sends no touch from inside a listener.
    if (world().depth > 0) return;
    const int phase = rng().below(7) / 2, first = rng().below(2);
    touch(phase, first, rng().between(1, 2));
}

void step() {
    const int choice = rng().below(10);
    choice < 3 ? editListeners() : choice < 5 ? editTree() : send();
    showFreed();
}

// The dispatcher sorts children too, and games see that in every later walk of them.
void showTree() {
    std::string text;
    for (Node* node : world().nodes) {
        for (Node* child : node->getChildren())
            if (number(child) >= 0) text += std::to_string(number(child)) + " ";
        text += "/";
    }
    line("%s", text.c_str());
}

void showLists() {
#if RELEASE_FROM(14, 0)
    line("has %d %d", events()->hasEventListener(NAMES[Apple]), events()->hasEventListener(NAMES[Pear]));
#endif
    // Until the next event, whether the original still has an emptied list hangs on the order of its hash table.
    events()->dispatchCustomEvent("idle");
}

void plant() {
    AutoreleasePool pool;
    World& all = world();
    all.nodes.pushBack(scene());
    for (int count = rng().between(2, 9); count > 0; --count) {
        const int sort = all.mix.hasOddNodes ? rng().below(6) : 5;
        Node* node = sort == 0 ? new Lender() : sort == 1 ? new ProtectedNode() : new Node();
        node->autorelease();
        all.nodes.pushBack(node);
        if (sort == 2 && !all.hasNotification && rng().chance(30)) {
            all.hasNotification = true;
            Director::getInstance()->setNotificationNode(node);
        } else {
            for (int tries = 0; tries < 3; ++tries) place(node);
        }
    }
    if (all.mix.hasOddNodes && rng().chance(50)) {
        Camera* camera = Camera::create();
        camera->setCameraFlag(CameraFlag::USER1);
        camera->setDepth(rng().chance(50) ? 1 : -1);
        scene()->addChild(camera);
    }
}

void play(Mix mix) {
    // The original keeps removed listeners for a while, which must not reach the next case.
    EventDispatcher* fresh = new EventDispatcher();
    Director::getInstance()->setEventDispatcher(fresh);
    for (Node* node : {static_cast<Node*>(scene()), Director::getInstance()->getNotificationNode()})
        if (node) node->setEventDispatcher(fresh);
    fresh->release();
    world().freed.clear();
    world().mix = mix;
    plant();
    for (int count = rng().between(mix.listeners / 2, mix.listeners); count > 0; --count) addNew();
    for (int steps = rng().between(5, 30); steps > 0; --steps) {
        world().budget = 6;
        const bool isOff = mix.fromInside > 0 && rng().chance(3);
        events()->setEnabled(!isOff);
        step();
        events()->setEnabled(true);
        showLists();
        showTree();
    }
}

void tidyUp() {
    world().budget = 0;
    input::touches(3, 0, 3);
    // The oldest releases take no null here.
    if (world().hasNotification) Director::getInstance()->setNotificationNode(Node::create());
    scene()->removeAllChildren();
    scene()->setLocalZOrder(0), scene()->setGlobalZOrder(0), scene()->setCameraMask(1, false);
    world() = World();
    PoolManager::getInstance()->getCurrentPool()->clear();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv,
                     {{"calm", [] { play({12, 6, 0, false}); }},
                      {"custom", [] { play({8, 2, 30, false}); }},
                      {"touches", [] { play({12, 6, 25, false}); }},
                      {"drawn", [] { play({14, 6, 10, true}); }},
                      {"crowd", [] { play({70, 4, 3, false}); }}},
                     tidyUp);
}
