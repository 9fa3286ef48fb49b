// The features that the engine lacks, through the C++ extras in a game and through C on a stage. It prints nanoseconds
// for each node. The first word of a workload's name is its interface.
#include <cstdlib>

#include "cocos_rs_extras.h"
#include "crowd.h"

USING_NS_CC;

namespace {

const float kLong = 1e5f;

struct Runner {
    Node* node;
    Action* action;
};

ActionInterval* longMove() { return MoveBy::create(kLong, Vec2(1000, 0)); }
ActionInterval* path() { return ccrs::moveAlong(kLong, {Vec2(0, 0), Vec2(90, 10), Vec2(20, 80), Vec2(200, 200)}); }
void restart(Runner& it, Action* action) { it.node->stopAllActions(), it.action = it.node->runAction(action); }

// `begin` is called once for each node. A workload with no `step` plays frames.
const struct {
    const char* name;
    void (*begin)(Runner&);
    void (*step)(Runner&, int number);
} inGame[] = {
    {"extras-start", nullptr, [](Runner& it, int) { restart(it, longMove()); }},
    {"extras-start-path", nullptr, [](Runner& it, int) { restart(it, path()); }},
    {"extras-pause", nullptr, [](Runner& it, int) { ccrs::pause(it.action), ccrs::resume(it.action); }},
    {"extras-seek", nullptr, [](Runner& it, int number) { ccrs::seek(it.action, number % 100); }},
    {"extras-finish", nullptr, [](Runner& it, int) { ccrs::finish(it.node->runAction(longMove())); }},
    {"extras-frame", nullptr, nullptr},
    {"extras-frame-speed", [](Runner& it) { ccrs::setSpeed(it.action, 0.5f); }, nullptr},
    {"extras-frame-scaled", [](Runner& it) { ccrs::setTimeScale(it.node, 0.5f); }, nullptr},
    {"extras-frame-scaled-tree", [](Runner& it) { ccrs::setTreeTimeScale(it.node->getParent(), 0.5f); }, nullptr},
    {"extras-frame-paused-tree", [](Runner& it) { ccrs::pauseTree(it.node->getParent()); }, nullptr},
    {"extras-frame-shake",
     [](Runner& it) { restart(it, ccrs::shake(kLong, CCRS_PROPERTY_POSITION, Vec3(4, 4, 0), 1000)); }, nullptr},
    {"extras-frame-ease", [](Runner& it) { restart(it, ccrs::easeCubicBezier(longMove(), 0.25f, 0.1f, 0.25f, 1)); },
     nullptr},
    {"extras-frame-path", [](Runner& it) { restart(it, path()); }, nullptr},
};

void check(ccrs_result result) {
    if (result != CCRS_RESULT_OK) puts(ccrs_last_error()), exit(1);
}

struct Handle {
    ccrs_node node;
    ccrs_run run;
};

void start(Handle& it) {
    ccrs_action move;
    check(ccrs_move_by_create(kLong, {1000, 0}, &move));
    check(ccrs_node_stop_all(it.node));
    check(ccrs_node_run(it.node, move, &it.run));
}

void shift(Handle& it, int) {
    ccrs_vec3 at;
    check(ccrs_node_get(it.node, CCRS_PROPERTY_POSITION, &at));
    check(ccrs_node_set(it.node, CCRS_PROPERTY_POSITION, {at.x, at.y + 1, 0}));
}

const struct {
    const char* name;
    void (*begin)(Handle&);
    void (*step)(Handle&, int number);
} onStage[] = {
    {"c-start", nullptr, [](Handle& it, int) { start(it); }},
    {"c-position", nullptr, shift},
    {"c-pause", nullptr, [](Handle& it, int) { check(ccrs_run_pause(it.run)), check(ccrs_run_resume(it.run)); }},
    {"c-seek", nullptr, [](Handle& it, int number) { check(ccrs_run_seek(it.run, number % 100)); }},
    {"c-frame", nullptr, nullptr},
    {"c-frame-scaled", [](Handle& it) { check(ccrs_node_set_time_scale(it.node, 0.5f)); }, nullptr},
};

template <class Workload, class Item, class Frame>
void measure(const std::string& name, const Workload& workload, std::vector<Item>& items, Frame frame) {
    const int count = static_cast<int>(items.size());
    if (workload.begin) std::for_each(items.begin(), items.end(), workload.begin);
    frame();
    const auto step = [&](int number) {
        if (!workload.step) return frame();
        for (Item& item : items) workload.step(item, number);
    };
    timing::measure(name, crowd::stepsFor(count) / 6, count, step, [] { return 0; });
}

}  // namespace

int scenario_main(int argc, char** argv) {
    for (int count : crowd::sizes) {
        for (const auto& workload : inGame) {
            const std::string name = crowd::nameOf(workload.name, count);
            if (!timing::isAsked(name, argc, argv)) continue;
            std::vector<Runner> runners;
            for (Node* node : crowd::create(count, [] { return Sprite::create(); })->getChildren())
                runners.push_back({node, node->runAction(longMove())});
            measure(name, workload, runners, crowd::playFrame);
        }
        for (const auto& workload : onStage) {
            const std::string name = crowd::nameOf(workload.name, count);
            if (!timing::isAsked(name, argc, argv)) continue;
            ccrs_stage stage;
            ccrs_node scene;
            check(ccrs_stage_create(&stage));
            check(ccrs_scene_create(stage, &scene));
            check(ccrs_director_replace_scene(stage, scene, nullptr));
            std::vector<Handle> handles(count);
            for (Handle& it : handles)
                check(ccrs_node_create(stage, &it.node)), check(ccrs_node_add_child(scene, it.node)), start(it);
            measure(name, workload, handles, [=] { check(ccrs_stage_tick(stage, 1.0f / 60)); });
        }
    }
    return 0;
}
