// A stage, through the handle API alone.
#pragma once

#include "worlds.h"

namespace worlds {

// Traces a write as the engine's setter would be, in the order of ccrs_property.
inline void traceWrite(const Actor& actor, ccrs_property property, ccrs_vec3 v) {
    static const std::pair<const char*, int> setters[] = {{"Position(Vec2)", 2},
                                                          {"Position", 2},
                                                          {"Position3D", 3},
                                                          {"Rotation", 1},
                                                          {"RotationSkewX", 1},
                                                          {"RotationSkewY", 1},
                                                          {"Rotation3D", 3},
                                                          {"Scale", 1},
                                                          {"ScaleX", 1},
                                                          {"ScaleY", 1},
                                                          {"ScaleZ", 1},
                                                          {"SkewX", 1},
                                                          {"SkewY", 1},
                                                          {"ContentSize", 2},
                                                          {"AnchorPoint", 2},
                                                          {"Visible", 1},
                                                          {"Opacity", 1},
                                                          {"Color", 3},
                                                          {"", 0},
                                                          {"", 0},
                                                          {"SpriteFrame", 1},
                                                          {"", 0}};
    const int count = setters[property].second;
    const std::string values = count == 1   ? numbers({v.x})
                               : count == 2 ? numbers({v.x, v.y})
                                            : numbers({v.x, v.y, v.z});
    if (count > 0) line("%s set%s %s", actor.label.c_str(), setters[property].first, values.c_str());
}

inline ccrs_node_callbacks tracing() {
    ccrs_node_callbacks calls = {};
    calls.size = sizeof calls;
    calls.set = [](ccrs_node node, ccrs_property property, ccrs_vec3 value, void* user) {
        const Actor& actor = *static_cast<Actor*>(user);
        traceWrite(actor, property, value);
        if (actor.snapsToPixels && property <= CCRS_PROPERTY_POSITION_3D)
            value = {std::floor(value.x), std::floor(value.y), value.z};
        ccrs_node_store(node, property, value);
    };
    calls.tween = [](ccrs_node, const char* key, float value, void* user) {
        return line("%s tween %s %s", static_cast<Actor*>(user)->label.c_str(), key, numbers({value}).c_str()), true;
    };
    calls.before = [](ccrs_node, ccrs_lifecycle call, void* user) {
        const char* const names[] = {"onEnter", "onEnterTransitionDidFinish", "onExitTransitionDidStart", "onExit",
                                     "cleanup"};
        static_cast<Actor*>(user)->note(names[call]);
    };
    calls.after = [](ccrs_node, ccrs_lifecycle call, void* user) {
        if (call == CCRS_LIFECYCLE_ENTER) static_cast<Actor*>(user)->entered();
    };
    return calls;
}

class StageWorld : public World {
public:
    // Starts as the engine does: in an empty scene that has run for some frames.
    StageWorld() {
        must(ccrs_stage_create(&_stage));
        must(ccrs_stage_set_corrections(_stage, ccrs_get_corrections()));
        must(ccrs_stage_set_engine_version(_stage, COCOS2D_VERSION >> 16));
        must(ccrs_stage_set_stackable(_stage, CC_ENABLE_STACKABLE_ACTIONS));
        must(ccrs_stage_on_log(_stage, [](const char*, void*) {}, nullptr, nullptr));
        must(ccrs_director_replace_scene(_stage, ask(ccrs_scene_create), nullptr));
        for (int frames = 0; frames < 3; ++frames) StageWorld::tick(0);
        // The engine sends its two events through the dispatcher that a transition turns off.
        const auto announce = [](ccrs_stage stage, bool isOver, void*) {
            bool isHeard;
            must(ccrs_director_is_input_enabled(stage, &isHeard));
            if (isHeard) line("%s next scene", isOver ? "after" : "before");
        };
        must(ccrs_director_on_switch(_stage, announce, nullptr, nullptr));
    }
    ~StageWorld() override { must(ccrs_stage_free(_stage)); }

    bool usesHandles() const override { return true; }

    void create(Actor& actor, Role role) override {
        actor.handle = ask(role == Role::Scene ? ccrs_scene_create : ccrs_node_create);
        if (role == Role::Gauge) return;
        must(ccrs_node_set(actor.handle, CCRS_PROPERTY_FRAME, {kFirstFrame, 0, 0}));
        const ccrs_node_callbacks calls = tracing();
        must(ccrs_node_set_callbacks(actor.handle, &calls, &actor,
                                     [](void* user) { static_cast<Actor*>(user)->died(); }));
    }

    void addChild(Actor& parent, Actor& child) override { must(ccrs_node_add_child(parent.handle, child.handle)); }

    void pose(Actor& actor, const Vec2& position, float rotation, float scale, uint8_t opacity) override {
        const auto set = [&](ccrs_property property, float x, float y) {
            must(ccrs_node_set(actor.handle, property, {x, y, 0}));
        };
        set(CCRS_PROPERTY_POSITION, position.x, position.y), set(CCRS_PROPERTY_ROTATION, rotation, 0),
            set(CCRS_PROPERTY_SCALE, scale, 0);
        set(CCRS_PROPERTY_OPACITY, opacity, 0), set(CCRS_PROPERTY_SIZE, 64, 32);
    }

    void run(Actor& actor, Made made, int tag, unsigned flags) override {
        must(ccrs_tagged_create(made.handle, tag, flags, &made.handle));
        must(ccrs_node_run(actor.handle, made.handle, nullptr));
    }

    void order(Actor& actor, Order order, int number) override {
        switch (order) {
        case Order::StopAll: return must(ccrs_node_stop_all(actor.handle));
        case Order::StopByTag: return must(ccrs_node_stop_by_tag(actor.handle, number));
        case Order::StopAllByTag: return must(ccrs_node_stop_all_by_tag(actor.handle, number));
        case Order::StopByFlags: return must(ccrs_node_stop_by_flags(actor.handle, static_cast<uint32_t>(number)));
        case Order::Pause: return must(ccrs_node_pause(actor.handle));
        case Order::Resume: return must(ccrs_node_resume(actor.handle));
        case Order::Remove: return must(ccrs_node_remove(actor.handle));
        }
    }

    std::string state(Actor& actor) override {
        const auto get = [&](ccrs_property property) -> ccrs_vec3 {
            ccrs_vec3 value;
            return must(ccrs_node_get(actor.handle, property, &value)), value;
        };
        size_t actions;
        must(ccrs_node_action_count(actor.handle, &actions));
        return numbers({get(CCRS_PROPERTY_POSITION).x, get(CCRS_PROPERTY_POSITION).y, get(CCRS_PROPERTY_FLIPPED_X).x,
                        get(CCRS_PROPERTY_FLIPPED_Y).x, get(CCRS_PROPERTY_PROGRESS).x, float(actions)});
    }

    ccrs_node handleOf(Actor& actor) override { return actor.handle; }
    void tick(float dt) override { must(ccrs_stage_tick(_stage, dt)); }

    void switchScene(Switch how, Actor* scene, const ccrs_transition* plan) override {
        if (how == Switch::Pop) return must(ccrs_director_pop_scene(_stage, plan));
        must((how == Switch::Push ? ccrs_director_push_scene : ccrs_director_replace_scene)(_stage, scene->handle,
                                                                                            plan));
    }

    void popTo(int depth) override { must(ccrs_director_pop_to(_stage, static_cast<size_t>(depth))); }
    bool isInTransition() override { return ask(ccrs_director_is_in_transition); }
    bool isShowing(Actor& scene) override { return ask(ccrs_director_running_scene).id == scene.handle.id; }
    bool takesInput() override { return ask(ccrs_director_is_input_enabled); }

    size_t depth() override {
        size_t count;
        return must(ccrs_director_scenes(_stage, nullptr, 0, &count)), count;
    }

private:
    template <class T>
    T ask(ccrs_result (*function)(ccrs_stage, T*)) {
        T answer;
        return must(function(_stage, &answer)), answer;
    }

    ccrs_stage _stage;
};

}  // namespace worlds
