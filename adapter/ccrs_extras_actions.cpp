// The functions of cocos_rs_extras.h that make actions and scenes, and the classes through which the engine runs Rust's
// code.
#include <memory>

#include "2d/CCActionInstant.h"
#include "2d/CCActionTween.h"
#include "2d/CCSpriteFrame.h"
#include "game_calls.h"

namespace ccrs {
namespace {

using namespace cocos2d;
using namespace ccrs_adapter;

template <class T>
T* pooled(T* action) {
    action->autorelease();
    return action;
}

template <class Base>
class RustAction : public Base, public HoldsCustom {
public:
    explicit RustAction(CustomState* owned) : HoldsCustom(owned) {}
    ~RustAction() override { ccrs_extras_custom_free(state); }
    void startWithTarget(Node* target) override { call(ccrs_extras_custom_start, target); }
    void stop() override { call(ccrs_extras_custom_stop); }
    void update(float t) override { call(ccrs_extras_custom_update, t); }
#if CCRS_IS_2X
    Ref* copyWithZone(CCZone*) override {
        Action* copy = call(ccrs_extras_custom_clone);
        if (copy) copy->retain(), copy->setTag(this->getTag());
        return copy;
    }
    ActionInterval* reverse() { return static_cast<ActionInterval*>(call(ccrs_extras_custom_reverse)); }
#else
    Base* clone() const override { return static_cast<Base*>(call(ccrs_extras_custom_clone)); }
    Base* reverse() const override { return static_cast<Base*>(call(ccrs_extras_custom_reverse)); }
#endif

protected:
    template <class Result, class... Arguments>
    Result call(Result (*function)(const CustomState*, Action*, Arguments...), Arguments... arguments) const {
        const Hold hold(this);
        return function(state, in<Action>(this), arguments...);
    }
};

class OpenEndedAction : public RustAction<Action> {
public:
    explicit OpenEndedAction(CustomState* owned) : RustAction(owned) {}
    void step(float dt) override { call(ccrs_extras_custom_step, dt); }
    bool isDone() const override { return call(ccrs_extras_custom_is_done); }
};

#if !CCRS_IS_2X
using FrameArray = Vector<AnimationFrame*>;

inline void appendFrame(FrameArray& frames, SpriteFrame* picture, float units) {
    frames.pushBack(AnimationFrame::create(picture, units, ValueMap()));
}
#endif

#if CCRS_MOVES_Animate
Action* createAnimate(const FrameList* list) {
    FrameArray frames;
    for (size_t index = 0; index < list->info.frames; ++index) {
        SpriteFrame* frame = frameOf(list->numbers[index]);
        if (!frame) return nullptr;
        appendFrame(frames, frame, list->units[index]);
    }
    Animation* animation = Animation::create(frames, list->secondsPerUnit, list->info.loops);
    animation->setRestoreOriginalFrame(list->info.restoresFrame);
    return Animate::create(animation);
}
#else
Action* createAnimate(const FrameList*) { return nullptr; }
#endif

BuildCalls buildCalls() {
    BuildCalls calls;
    calls.createCall = [](SharedCode* owned) -> Action* {
        const std::shared_ptr<SharedCode> code(owned, ccrs_extras_free_code);
        return CallFuncN::create([code](Node* node) { ccrs_extras_run_code(code.get(), node, 0); });
    };
    // A class that has stayed in C++ may have other functions, and every attached game compiles this file.
    calls.createFloat = [](SharedCode* owned, float, float, float) -> Action* {
        return ccrs_extras_free_code(owned), nullptr;
    };
    calls.createTween = [](const char*, size_t, float, float, float) -> Action* { return nullptr; };
#if CCRS_MOVES_ActionFloat
    calls.createFloat = [](SharedCode* owned, float seconds, float from, float to) -> Action* {
        const std::shared_ptr<SharedCode> code(owned, ccrs_extras_free_code);
        return ActionFloat::create(seconds, from, to,
                                   [code](float value) { ccrs_extras_run_code(code.get(), floatTarget, value); });
    };
#endif
#if CCRS_MOVES_ActionTween
    calls.createTween = [](const char* key, size_t length, float seconds, float from, float to) -> Action* {
        return ActionTween::create(seconds, std::string(key, length), from, to);
    };
#endif
    calls.createAnimate = createAnimate;
    calls.createCustom = [](CustomState* state, bool hasDuration) -> Action* {
        if (hasDuration) return pooled(new RustAction<ActionInterval>(state));
        return pooled(new OpenEndedAction(state));
    };
    return calls;
}

bool buildingWorks() {
    static const BuildCalls calls = buildCalls();
    static const GameCalls ofGames = gameCalls();
    ccrs_extras_install_builders(&calls, &ofGames);
    return extrasWork();
}

Action* adoptAs(ccrs_action action, bool needsDuration) {
    if (!buildingWorks()) return ccrs_action_free(action), nullptr;
    return ccrs_extras_adopt(action, needsDuration);
}

#if !CCRS_IS_2X
bool succeeded(ccrs_result result) {
    if (result != CCRS_RESULT_OK) install(), ccrs_extras_report_last_error();
    return result == CCRS_RESULT_OK;
}

ccrs_vec2 plain(const Vec2& v) { return {v.x, v.y}; }

ccrs_vec3 plain(const Vec3& v) { return {v.x, v.y, v.z}; }

// Adopts what a function of the handle API makes.
template <class... Parameters, class... Arguments>
ActionInterval* made(ccrs_result (*create)(Parameters...), Arguments... arguments) {
    ccrs_action action;
    return succeeded(create(arguments..., &action)) ? static_cast<ActionInterval*>(adoptAs(action, true)) : nullptr;
}

ActionInterval* travel(float seconds, ccrs_path path, const float* facing) {
    ccrs_path shown = path;
    const bool isMade = !facing || succeeded(ccrs_path_create_facing(path, *facing, &shown));
    ActionInterval* action = isMade ? made(ccrs_move_along_create, seconds, shown) : nullptr;
    if (facing && isMade) ccrs_path_free(shown);
    return ccrs_path_free(path), action;
}

ActionInterval* travel(float seconds, const std::vector<Vec2>& positions, float tension, const float* facing) {
    std::vector<ccrs_vec2> points;
    for (const Vec2& position : positions) points.push_back(plain(position));
    ccrs_path path;
    return succeeded(ccrs_path_create_spline(points.data(), points.size(), tension, &path))
               ? travel(seconds, path, facing)
               : nullptr;
}

ActionInterval* travel(float seconds, const Vec2& start, const ccBezierConfig& curve, const float* facing) {
    ccrs_path path;
    const ccrs_result result = ccrs_path_create_bezier(plain(start), plain(curve.controlPoint_1),
                                                       plain(curve.controlPoint_2), plain(curve.endPosition), &path);
    return succeeded(result) ? travel(seconds, path, facing) : nullptr;
}

ActionInterval* staggered(float first, float gap, const std::vector<Action*>& parts) {
    return buildingWorks() ? static_cast<ActionInterval*>(ccrs_extras_stagger(first, gap, parts.data(), parts.size()))
                           : nullptr;
}
#endif

}  // namespace

Action* adopt(ccrs_action action) { return adoptAs(action, false); }

ActionInterval* adoptPart(ccrs_action action) {
    Action* adopted = adoptAs(action, true);
    return adopted ? static_cast<ActionInterval*>(adopted) : DelayTime::create(0);
}

NodeHandle::NodeHandle(Node* node) : ccrs_node(ccrs_extras_hold_node(buildingWorks() ? node : nullptr)) {}
NodeHandle::~NodeHandle() { ccrs_extras_let_node_go(*this); }

#if !CCRS_IS_2X
ActionInterval* easeCubicBezier(ActionInterval* action, float x1, float y1, float x2, float y2) {
    return buildingWorks() ? static_cast<ActionInterval*>(ccrs_extras_ease_cubic_bezier(action, x1, y1, x2, y2))
                           : nullptr;
}

ActionInterval* easeWith(ActionInterval* action, std::function<float(float)> function) {
    if (!requireThat(!!function, "ccrs::easeWith: the function is empty")) return nullptr;
    return easeWithScript(action, [function](float& time) { return time = function(time), true; });
}

ActionInterval* easeWithScript(ActionInterval* action, std::function<bool(float&)> function) {
    if (!requireThat(!!function, "ccrs::easeWithScript: the function is empty") || !buildingWorks()) return nullptr;
    return static_cast<ActionInterval*>(ccrs_extras_ease_with(action, closureOf(std::move(function))));
}

ActionInterval* moveAlong(float seconds, const std::vector<Vec2>& positions, float tension) {
    return travel(seconds, positions, tension, nullptr);
}
ActionInterval* moveAlong(float seconds, const Vec2& start, const ccBezierConfig& curve) {
    return travel(seconds, start, curve, nullptr);
}
ActionInterval* moveAlongFacing(float seconds, const std::vector<Vec2>& positions, float degrees, float tension) {
    return travel(seconds, positions, tension, &degrees);
}
ActionInterval* moveAlongFacing(float seconds, const Vec2& start, const ccBezierConfig& curve, float degrees) {
    return travel(seconds, start, curve, &degrees);
}

ActionInterval* moveXTo(float seconds, float x) { return made(ccrs_move_x_to_create, seconds, x); }
ActionInterval* moveYTo(float seconds, float y) { return made(ccrs_move_y_to_create, seconds, y); }
ActionInterval* shake(float seconds, ccrs_property property, const Vec3& amount, unsigned swings) {
    return made(ccrs_shake_create, seconds, property, plain(amount), swings);
}
ActionInterval* punch(float seconds, ccrs_property property, const Vec3& amount, unsigned swings) {
    return made(ccrs_punch_create, seconds, property, plain(amount), swings);
}

ActionInterval* startingFrom(ccrs_property property, const Vec3& value, FiniteTimeAction* action) {
    ActionInterval* setting = made(ccrs_set_create, property, plain(value));
    return setting && requireThat(!!action, "ccrs::startingFrom: the action is null")
               ? Sequence::createWithTwoActions(setting, action)
               : nullptr;
}

ActionInterval* at(float seconds, FiniteTimeAction* action) { return staggered(seconds, 0, {action}); }
ActionInterval* stagger(float gap, const std::vector<FiniteTimeAction*>& actions) {
    return staggered(0, gap, {actions.begin(), actions.end()});
}

bool loadCrate(const void* onLoad) { return buildingWorks() && ccrs_extras_load_crate(onLoad); }
Scene* createScene(const std::string& name) {
    return buildingWorks() ? dynamic_cast<Scene*>(ccrs_extras_create_scene(charsOf(name))) : nullptr;
}
Action* createAction(const std::string& name) {
    return buildingWorks() ? ccrs_extras_create_action(charsOf(name)) : nullptr;
}
bool attachBehaviour(Node* node, const std::string& name) {
    return buildingWorks() && ccrs_extras_attach_behaviour(node, charsOf(name));
}

bool registerScene(const std::string& name, std::function<Scene*()> create) {
    using Create = std::function<Scene*()>;
    if (!requireThat(!!create, "ccrs::registerScene: the function is empty") || !buildingWorks()) return false;
    const SceneFactory factory = {new Create(std::move(create)),
                                  [](void* own) -> Node* { return (*static_cast<Create*>(own))(); },
                                  [](void* own) { delete static_cast<Create*>(own); }};
    return ccrs_extras_register_scene(charsOf(name), factory), true;
}

bool offerCall(const char* name, const void* function) { return ccrs_extras_offer_call(name, function), true; }
uint64_t idOfNode(Node* node) { return ccrs_extras_id_of_node(buildingWorks() ? node : nullptr); }
Node* nodeWithId(uint64_t id) { return buildingWorks() ? ccrs_extras_node_with_id(id) : nullptr; }

Spring::Spring(float period, float damping) : _handle() { succeeded(ccrs_spring_create(period, damping, &_handle)); }
Spring::~Spring() { ccrs_spring_free(_handle); }

Action* Spring::moveTo(const Vec2& goal) {
    ccrs_action action;
    return succeeded(ccrs_spring_move_to_create(_handle, plain(goal), &action)) ? adopt(action) : nullptr;
}

bool Spring::retarget(const Vec2& goal) { return succeeded(ccrs_spring_retarget(_handle, plain(goal))); }
bool Spring::setVelocity(const Vec2& velocity) { return succeeded(ccrs_spring_set_velocity(_handle, plain(velocity))); }

Vec2 Spring::getVelocity() const {
    ccrs_vec2 velocity = {0, 0};
    succeeded(ccrs_spring_velocity(_handle, &velocity));
    return Vec2(velocity.x, velocity.y);
}
#endif

}  // namespace ccrs
