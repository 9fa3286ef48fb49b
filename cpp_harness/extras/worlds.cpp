// Seeded cases that must give one trace in three worlds. Usage: WORLD SUITE FIRST COUNT [--trace]
//
//   engine    the engine's classes on the engine's nodes
//   stage     the handle API on a stage, with nodes behind a table of callbacks
//   adopted   the handle API's descriptions on the engine's nodes
#include "stage_world.h"
#include "twin_actions.h"

namespace worlds {
namespace {

std::string worldName;
std::unique_ptr<World> theWorld;
// Never cleared, since the engine may keep a node past the end of its case.
std::deque<Actor> records;
std::vector<Actor*> sprites, scenes;
Actor* theGauge;
int meddlingLeft;

Actor& create(Role role, const std::string& label) {
    records.emplace_back();
    Actor& actor = records.back();
    actor.label = label;
    actor.snapsToPixels = role == Role::Sprite && rng().chance(15);
    world().create(actor, role);
    return actor;
}

Actor& addSprite(Actor& parent) {
    Actor& sprite = create(Role::Sprite, "n" + std::to_string(sprites.size()));
    sprites.push_back(&sprite);
    const Vec2 position = point(), shape = point(3);
    world().pose(sprite, position, shape.x * 200, shape.y, uint8_t(rng().below(256)));
    world().addChild(parent, sprite);
    return sprite;
}

Actor& newScene() {
    scenes.push_back(&create(Role::Scene, "s" + std::to_string(scenes.size())));
    return *scenes.back();
}

void frame(float dt) {
    line("frame dt %s", numbers({dt}).c_str());
    world().tick(dt);
    for (Actor* sprite : sprites)
        if (sprite->isAlive) line("%s at %s", sprite->label.c_str(), world().state(*sprite).c_str());
    if (theGauge) line("gauge %s", world().state(*theGauge).c_str());
    for (Actor* scene : scenes)
        if (scene->isAlive) scene->note(world().isShowing(*scene) ? "is showing" : "is alive");
    line("depth %d, transition %d, input %d", int(world().depth()), world().isInTransition(), world().takesInput());
}

void play(int frames, void (*betweenFrames)() = nullptr) {
    for (const trace::Clock clock; frames > 0; --frames) {
        frame(clock.next());
        if (betweenFrames) betweenFrames();
    }
}

// Enters a scene with some sprites, of which the first is never removed.
Actor& begin(int count) {
    theWorld.reset(worldName == "stage" ? static_cast<World*>(new StageWorld())
                                        : new EngineWorld(worldName == "adopted"));
    world().switchScene(Switch::Replace, &newScene(), nullptr);
    play(1);
    while (count-- > 0) addSprite(*scenes[0]);
    return *sprites[0];
}

void run(Actor& actor, Made action) { world().run(actor, action, -1, 0); }

void leaves() {
    Actor& actor = begin(1);
    const int kind = trace::current().number % kLeafKinds;
    run(actor, leaf(kind));
    play(25);
    run(actor, kind < kReversibleKinds ? thereAndBack(leaf(kind)) : leaf(kind));
    play(40);
}

void eases() {
    Actor& actor = begin(1);
    const int inners[] = {0, 17, 19, 23};
    run(actor, thereAndBack(kEases[trace::current().number % kEaseKinds](leaf(inners[rng().below(4)]))));
    play(50);
}

void cameras() {
    Actor &layer = begin(2), &hero = *sprites[1];
    const Vec2 offset = point(50), origin = point(), size = point(500) + Vec2(600, 600), from = point(180),
               by = point(180);
    run(layer, rng().chance(30)
                   ? TWIN(Follow::create(hero.node), ccrs_follow_create(world().handleOf(hero), out))
                   : TWIN(Follow::createWithOffset(hero.node, offset.x, offset.y, Rect(origin, Size(size))),
                          ccrs_follow_within_create(world().handleOf(hero), c(offset), c(origin), c(size), out)));
    run(hero, leaf(0));
    run(hero, TWIN(OrbitCamera::create(0.2f, 1, 0, from.x, by.x, from.y, by.y),
                   ccrs_orbit_camera_create(0.2f, {1, 0}, {from.x, by.x}, {from.y, by.y}, out)));
    play(20);
    world().order(hero, Order::Remove, 0);
    play(3);
}

void trees() {
    begin(rng().between(1, 3));
    for (int count = rng().between(1, 3); count > 0; --count) {
        Actor& actor = anyActor();
        run(actor, root(rng().between(1, 4)));
    }
    play(60);
}

void meddle();

Made meddlingLeaf() { return callback(meddle); }

// One call on a node, made between frames or from inside a running action.
void meddle() {
    if (meddlingLeft-- <= 0 || !trace::current().recording) return;
    Actor& actor = anyActor();
    const int call = rng().below(16), number = rng().below(3);
    const bool mayGo = &actor != sprites[0];
    line("call %d on %s", call, actor.label.c_str());
    if (call < int(Order::Remove) + mayGo) return world().order(actor, static_cast<Order>(call), number);
    if (call == 7) return static_cast<void>(addSprite(*scenes[0]));
    Made action = root(2, meddlingLeaf);
    if (call == 8 && mayGo) {
        if (world().usesHandles()) must(ccrs_action_free(action.handle));
        action =
            group(true, {leaf(20), TWIN(RemoveSelf::create(number > 0), ccrs_remove_self_create(number > 0, out))});
    }
    world().run(actor, action, number, unsigned(rng().below(4)));
}

void reentrancy() {
    meddlingLeft = 80;
    begin(rng().between(1, 5));
    for (int count = 0; count < 8; ++count) meddle();
    play(50, [] {
        if (rng().chance(40)) meddle();
    });
}

// A scene with a moving grandchild, whose moves show when its actions are paused.
Actor& busyScene() {
    Actor& scene = newScene();
    run(addSprite(addSprite(scene)), TWIN(MoveBy::create(20, Vec2(300, 10)), ccrs_move_by_create(20, {300, 10}, out)));
    return scene;
}

ccrs_transition transitionOf(int style) {
    ccrs_transition plan = {};
    plan.style = uint32_t(style);
    plan.seconds = float(rng().between(0, 25)) / 100;
    plan.turns_back = rng().chance(50);
    return plan;
}

const int kStyles = sizeof kTransitions / sizeof *kTransitions;

void transitions() {
    begin(1);
    const ccrs_transition plan = transitionOf(trace::current().number % kStyles);
    const bool pushes = rng().chance(50);
    world().switchScene(pushes ? Switch::Push : Switch::Replace, &busyScene(), &plan);
    play(40);
    if (pushes) world().switchScene(Switch::Pop, nullptr, &plan);
    play(pushes ? 40 : 2);
}

void switchScene() {
    const int call = rng().below(10);
    const ccrs_transition plan = transitionOf(rng().below(kStyles));
    const ccrs_transition* through = rng().chance(50) ? &plan : nullptr;
    line("call %d", call);
    if (call >= 7)
        return call < 9 && world().depth() > 1 ? world().switchScene(Switch::Pop, nullptr, through)
                                               : world().popTo(call - 6);
    Actor& scene = busyScene();
    if (rng().chance(12)) scene.afterEnter = switchScene;
    world().switchScene(call < 4 ? Switch::Replace : Switch::Push, &scene, through);
}

// Calls land anywhere: in the middle of transitions, in onEnter, and several in a frame.
void switching() {
    begin(1);
    play(40, [] {
        while (rng().chance(18)) switchScene();
    });
}

void tidyUp() {
    theWorld.reset();
    sprites.clear(), scenes.clear();
    theGauge = nullptr;
}

}  // namespace

World& world() { return *theWorld; }

Actor& anyActor() {
    Actor* actor = sprites[size_t(rng().below(int(sprites.size())))];
    return actor->hasLeft ? *sprites[0] : *actor;
}

Actor& gauge() { return theGauge ? *theGauge : *(theGauge = &create(Role::Gauge, "gauge")); }

}  // namespace worlds

int scenario_main(int argc, char** argv) {
    using namespace worlds;
    worldName = argc > 1 ? argv[1] : "";
    if (worldName != "engine" && worldName != "stage" && worldName != "adopted") argc = 1;
    ccrs_set_log_callback([](const char*, void*) {}, nullptr);
    EventDispatcher* events = Director::getInstance()->getEventDispatcher();
    events->addCustomEventListener(Director::EVENT_BEFORE_SET_NEXT_SCENE,
                                   [](EventCustom*) { line("before next scene"); });
    events->addCustomEventListener(Director::EVENT_AFTER_SET_NEXT_SCENE,
                                   [](EventCustom*) { line("after next scene"); });
    return trace::runSuites(argc - 1, argv + 1,
                            {{"leaves", leaves},
                             {"eases", eases},
                             {"cameras", cameras},
                             {"trees", trees},
                             {"reentrancy", reentrancy},
                             {"transitions", transitions},
                             {"switching", switching}},
                            tidyUp);
}
