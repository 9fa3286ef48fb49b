// The functions of cocos_rs_extras.h that make actions, and the classes through which the engine runs Rust's code.
#include <memory>

#include "2d/CCActionInstant.h"
#include "2d/CCActionTween.h"
#include "2d/CCSpriteFrame.h"
#include "extras_support.h"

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
    Base* clone() const override { return static_cast<Base*>(call(ccrs_extras_custom_clone)); }
    Base* reverse() const override { return static_cast<Base*>(call(ccrs_extras_custom_reverse)); }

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

using Code = std::shared_ptr<SharedCode>;

// The pictures of the description that is being adopted.
const Vector<SpriteFrame*>* pictures;

#if CCRS_MOVES_Animate
Action* createAnimate(const FrameList* list) {
    Vector<AnimationFrame*> frames;
    for (size_t index = 0; index < list->info.frames; ++index) {
        if (!pictures || list->numbers[index] >= static_cast<size_t>(pictures->size())) return nullptr;
        frames.pushBack(AnimationFrame::create(pictures->at(list->numbers[index]), list->units[index], ValueMap()));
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
        const Code code(owned, ccrs_extras_free_code);
        return CallFuncN::create([code](Node* node) { ccrs_extras_run_code(code.get(), node, 0); });
    };
    // A class that has stayed in C++ may have other functions, and every attached game compiles this file.
    calls.createFloat = [](SharedCode* owned, float, float, float) -> Action* {
        return ccrs_extras_free_code(owned), nullptr;
    };
    calls.createTween = [](const char*, size_t, float, float, float) -> Action* { return nullptr; };
#if CCRS_MOVES_ActionFloat
    calls.createFloat = [](SharedCode* owned, float seconds, float from, float to) -> Action* {
        const Code code(owned, ccrs_extras_free_code);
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
    ccrs_extras_install_builders(&calls);
    return extrasWork();
}

Action* adoptAs(ccrs_action action, const Vector<SpriteFrame*>& frames, bool needsDuration) {
    if (!buildingWorks()) return ccrs_action_free(action), nullptr;
    const struct Showing {
        const Vector<SpriteFrame*>* outer;
        ~Showing() { pictures = outer; }
    } showing = {pictures};
    pictures = &frames;
    return ccrs_extras_adopt(action, needsDuration);
}

bool succeeded(ccrs_result result) {
    if (result != CCRS_RESULT_OK) install(), ccrs_extras_report_last_error();
    return result == CCRS_RESULT_OK;
}

ccrs_vec2 plain(const Vec2& v) { return {v.x, v.y}; }

ActionInterval* travel(float seconds, ccrs_path path) {
    ccrs_action action;
    const bool isMade = succeeded(ccrs_move_along_create(seconds, path, &action));
    ccrs_path_free(path);
    return isMade ? adoptInterval(action) : nullptr;
}

}  // namespace

Action* adopt(ccrs_action action, const Vector<SpriteFrame*>& frames) { return adoptAs(action, frames, false); }

ActionInterval* adoptInterval(ccrs_action action, const Vector<SpriteFrame*>& frames) {
    return static_cast<ActionInterval*>(adoptAs(action, frames, true));
}

NodeHandle::NodeHandle(Node* node) : ccrs_node(ccrs_extras_hold_node(buildingWorks() ? node : nullptr)) {}
NodeHandle::~NodeHandle() { ccrs_extras_let_node_go(*this); }

ActionInterval* easeCubicBezier(ActionInterval* action, float x1, float y1, float x2, float y2) {
    return buildingWorks() ? static_cast<ActionInterval*>(ccrs_extras_ease_cubic_bezier(action, x1, y1, x2, y2))
                           : nullptr;
}

ActionInterval* easeWith(ActionInterval* action, std::function<float(float)> function) {
    if (!requireThat(!!function, "ccrs::easeWith: the function is empty") || !buildingWorks()) return nullptr;
    return static_cast<ActionInterval*>(ccrs_extras_ease_with(action, closureOf(std::move(function))));
}

ActionInterval* moveAlong(float seconds, const std::vector<Vec2>& positions, float tension) {
    std::vector<ccrs_vec2> points;
    for (const Vec2& position : positions) points.push_back(plain(position));
    ccrs_path path;
    return succeeded(ccrs_path_create_spline(points.data(), points.size(), tension, &path)) ? travel(seconds, path)
                                                                                            : nullptr;
}

ActionInterval* moveAlong(float seconds, const Vec2& start, const ccBezierConfig& curve) {
    ccrs_path path;
    const ccrs_result result = ccrs_path_create_bezier(plain(start), plain(curve.controlPoint_1),
                                                       plain(curve.controlPoint_2), plain(curve.endPosition), &path);
    return succeeded(result) ? travel(seconds, path) : nullptr;
}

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

}  // namespace ccrs
