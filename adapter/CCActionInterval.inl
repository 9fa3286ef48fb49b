// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "action_lists.h"

namespace cocos2d {

#if CCRS_MOVES_ActionInterval
#if !CCRS_PATCHED_INTERVAL_START
void ActionInterval::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Interval), target);
}
#endif
#if !CCRS_PATCHED_INTERVAL_STEP
void ActionInterval::step(float dt) {
    ccrs_adapter::ccrs_engine_step(ccrs_adapter::in(this), CCRS_CLASS(Interval), dt);
}
#endif
#if !CCRS_PATCHED_INTERVAL_IS_DONE
bool ActionInterval::isDone() const {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Interval));
}
#endif
#if !CCRS_PATCHED_INTERVAL_INIT
bool ActionInterval::initWithDuration(float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Interval), ccrs_adapter::Seconds{duration});
}
#endif
#endif

#if CCRS_MOVES_Sequence
Sequence* Sequence::createWithVariableList(FiniteTimeAction* first, va_list rest) {
    ccrs_adapter::ArgumentList list(first, rest);
    return static_cast<Sequence*>(ccrs_adapter::ccrs_engine_group_create(ccrs_adapter::Kind::Sequence, ccrs_adapter::ArgumentList::next, ccrs_adapter::in(&list)));
}
#if !CCRS_GROUPS_HAVE_NO_LIST_INIT
bool Sequence::init(const Vector<FiniteTimeAction*>& actions) {
    ccrs_adapter::VectorList list{actions, 0};
    return ccrs_adapter::ccrs_engine_group_init(ccrs_adapter::in(this), ccrs_adapter::Kind::Sequence, ccrs_adapter::VectorList::next, &list);
}
#endif
void Sequence::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Sequence), target);
}
void Sequence::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Sequence));
}
void Sequence::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Sequence), t);
}
#if !CCRS_SEQUENCE_ENDS_WITH_CLOCK
bool Sequence::isDone() const {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Sequence));
}
#endif
Sequence* Sequence::clone() const {
    return static_cast<Sequence*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Sequence)));
}
auto Sequence::reverse() const -> decltype(std::declval<const Sequence&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Sequence)));
}
Sequence::~Sequence() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Sequence));
}
bool Sequence::initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Sequence), first, second);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
Sequence* Sequence::createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    auto made = new (std::nothrow) Sequence();
    return ccrs_adapter::pooledIf(made && made->initWithTwoActions(first, second), made);
}
#endif
#endif

#if CCRS_MOVES_Spawn
Spawn* Spawn::createWithVariableList(FiniteTimeAction* first, va_list rest) {
    ccrs_adapter::ArgumentList list(first, rest);
    return static_cast<Spawn*>(ccrs_adapter::ccrs_engine_group_create(ccrs_adapter::Kind::Spawn, ccrs_adapter::ArgumentList::next, ccrs_adapter::in(&list)));
}
#if !CCRS_GROUPS_HAVE_NO_LIST_INIT
bool Spawn::init(const Vector<FiniteTimeAction*>& actions) {
    ccrs_adapter::VectorList list{actions, 0};
    return ccrs_adapter::ccrs_engine_group_init(ccrs_adapter::in(this), ccrs_adapter::Kind::Spawn, ccrs_adapter::VectorList::next, &list);
}
#endif
void Spawn::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Spawn), target);
}
void Spawn::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Spawn));
}
void Spawn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Spawn), t);
}
Spawn* Spawn::clone() const {
    return static_cast<Spawn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Spawn)));
}
auto Spawn::reverse() const -> decltype(std::declval<const Spawn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Spawn)));
}
Spawn::~Spawn() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Spawn));
}
bool Spawn::initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Spawn), first, second);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
Spawn* Spawn::createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    auto made = new (std::nothrow) Spawn();
    return ccrs_adapter::pooledIf(made && made->initWithTwoActions(first, second), made);
}
#endif
#endif

#if CCRS_MOVES_Repeat
Repeat* Repeat::create(FiniteTimeAction* action, unsigned times) {
    auto made = new (std::nothrow) Repeat();
    if (made) made->_innerAction = nullptr;
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, times), made);
}
void Repeat::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Repeat), target);
}
void Repeat::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Repeat));
}
void Repeat::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Repeat), t);
}
bool Repeat::isDone() const {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Repeat));
}
Repeat* Repeat::clone() const {
    return static_cast<Repeat*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Repeat)));
}
auto Repeat::reverse() const -> decltype(std::declval<const Repeat&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Repeat)));
}
Repeat::~Repeat() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Repeat));
}
bool Repeat::initWithAction(FiniteTimeAction* action, unsigned times) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Repeat), action, times);
}
#endif

#if CCRS_MOVES_RepeatForever
void RepeatForever::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever), target);
}
void RepeatForever::step(float dt) {
    ccrs_adapter::ccrs_engine_step(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever), dt);
}
bool RepeatForever::isDone() const {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever));
}
RepeatForever* RepeatForever::clone() const {
    return static_cast<RepeatForever*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever)));
}
auto RepeatForever::reverse() const -> decltype(std::declval<const RepeatForever&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever)));
}
RepeatForever::~RepeatForever() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever));
}
bool RepeatForever::initWithAction(ActionInterval* action) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever), action);
}
#endif

#if CCRS_MOVES_ReverseTime
ReverseTime* ReverseTime::create(FiniteTimeAction* action) {
    auto inner = static_cast<FiniteTimeAction*>(ccrs_adapter::ccrs_engine_reverse_time_inner(ccrs_adapter::in(action)));
    auto made = new (std::nothrow) ReverseTime();
    return ccrs_adapter::pooledIf(made && made->initWithAction(inner), made);
}
void ReverseTime::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime), target);
}
void ReverseTime::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime));
}
void ReverseTime::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime), t);
}
ReverseTime* ReverseTime::clone() const {
    return static_cast<ReverseTime*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime)));
}
auto ReverseTime::reverse() const -> decltype(std::declval<const ReverseTime&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime)));
}
ReverseTime::~ReverseTime() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime));
}
bool ReverseTime::initWithAction(FiniteTimeAction* action) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime), action);
}
#endif

#if CCRS_MOVES_TargetedAction
void TargetedAction::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction), target);
}
void TargetedAction::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction));
}
void TargetedAction::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction), t);
}
TargetedAction* TargetedAction::clone() const {
    return static_cast<TargetedAction*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction)));
}
auto TargetedAction::reverse() const -> decltype(std::declval<const TargetedAction&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction)));
}
TargetedAction::~TargetedAction() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction));
}
bool TargetedAction::initWithTarget(Node* target, FiniteTimeAction* action) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction), target, action);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
TargetedAction* TargetedAction::create(Node* target, FiniteTimeAction* action) {
    auto made = new (std::nothrow) TargetedAction();
    return ccrs_adapter::pooledIf(made && made->initWithTarget(target, action), made);
}
#endif
#if CCRS_TARGETED_ASKS_ITS_ACTION
bool TargetedAction::isDone() const {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction));
}
#endif
#endif

#if CCRS_MOVES_RotateTo
void RotateTo::calculateAngles(float& start, float& change, float end) {
    const auto turn = ccrs_adapter::ccrs_engine_shortest_turn(start, end);
    start = turn.x;
    change = turn.y;
}
void RotateTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), target);
}
void RotateTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), t);
}
RotateTo* RotateTo::clone() const {
    return static_cast<RotateTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(RotateTo)));
}
auto RotateTo::reverse() const -> decltype(std::declval<const RotateTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(RotateTo)));
}
bool RotateTo::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), ccrs_adapter::Seconds{duration}, x, y);
}
bool RotateTo::initWithDuration(float duration, const Vec3& angles) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), ccrs_adapter::Seconds{duration}, angles, true);
}
#endif

#if CCRS_MOVES_RotateBy
void RotateBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), target);
}
void RotateBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), t);
}
RotateBy* RotateBy::clone() const {
    return static_cast<RotateBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(RotateBy)));
}
auto RotateBy::reverse() const -> decltype(std::declval<const RotateBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(RotateBy)));
}
bool RotateBy::initWithDuration(float duration, float angle) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), ccrs_adapter::Seconds{duration}, angle, angle);
}
bool RotateBy::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), ccrs_adapter::Seconds{duration}, x, y);
}
bool RotateBy::initWithDuration(float duration, const Vec3& angles) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), ccrs_adapter::Seconds{duration}, angles, true);
}
#endif

#if CCRS_MOVES_MoveBy
void MoveBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), target);
}
void MoveBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), t);
}
MoveBy* MoveBy::clone() const {
    return static_cast<MoveBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(MoveBy)));
}
auto MoveBy::reverse() const -> decltype(std::declval<const MoveBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(MoveBy)));
}
bool MoveBy::initWithDuration(float duration, const Vec2& by) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), ccrs_adapter::Seconds{duration}, by);
}
bool MoveBy::initWithDuration(float duration, const Vec3& by) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), ccrs_adapter::Seconds{duration}, by);
}
#endif

#if CCRS_MOVES_MoveTo
void MoveTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(MoveTo), target);
}
MoveTo* MoveTo::clone() const {
    return static_cast<MoveTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(MoveTo)));
}
auto MoveTo::reverse() const -> decltype(std::declval<const MoveTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(MoveTo)));
}
bool MoveTo::initWithDuration(float duration, const Vec2& to) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(MoveTo), ccrs_adapter::Seconds{duration}, to, true);
}
bool MoveTo::initWithDuration(float duration, const Vec3& to) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(MoveTo), ccrs_adapter::Seconds{duration}, to);
}
MoveTo* MoveTo::create(float duration, const Vec2& to) {
    auto made = new (std::nothrow) MoveTo();
    return ccrs_adapter::pooledIf(made && made->initWithDuration(duration, to), made);
}
MoveTo* MoveTo::create(float duration, const Vec3& to) {
    auto made = new (std::nothrow) MoveTo();
    return ccrs_adapter::pooledIf(made && made->initWithDuration(duration, to), made);
}
#endif

#if CCRS_MOVES_SkewTo
void SkewTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), target);
}
void SkewTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), t);
}
SkewTo* SkewTo::clone() const {
    return static_cast<SkewTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(SkewTo)));
}
auto SkewTo::reverse() const -> decltype(std::declval<const SkewTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(SkewTo)));
}
bool SkewTo::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), ccrs_adapter::Seconds{duration}, x, y);
}
#endif

#if CCRS_MOVES_SkewBy
void SkewBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(SkewBy), target);
}
SkewBy* SkewBy::clone() const {
    return static_cast<SkewBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(SkewBy)));
}
auto SkewBy::reverse() const -> decltype(std::declval<const SkewBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(SkewBy)));
}
bool SkewBy::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(SkewBy), ccrs_adapter::Seconds{duration}, x, y);
}
#endif

#if CCRS_MOVES_JumpBy
void JumpBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(JumpBy), target);
}
void JumpBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(JumpBy), t);
}
JumpBy* JumpBy::clone() const {
    return static_cast<JumpBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(JumpBy)));
}
auto JumpBy::reverse() const -> decltype(std::declval<const JumpBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(JumpBy)));
}
bool JumpBy::initWithDuration(float duration, const Vec2& by, float height, int jumps) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(JumpBy), ccrs_adapter::Seconds{duration}, by, height, jumps);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
JumpBy* JumpBy::create(float duration, const Vec2& by, float height, int jumps) {
    auto made = new (std::nothrow) JumpBy();
    return ccrs_adapter::pooledIf(made && made->initWithDuration(duration, by, height, jumps), made);
}
#endif
#endif

#if CCRS_MOVES_JumpTo
void JumpTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(JumpTo), target);
}
JumpTo* JumpTo::clone() const {
    return static_cast<JumpTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(JumpTo)));
}
auto JumpTo::reverse() const -> decltype(std::declval<const JumpTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(JumpTo)));
}
bool JumpTo::initWithDuration(float duration, const Vec2& to, float height, int jumps) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(JumpTo), ccrs_adapter::Seconds{duration}, to, height, jumps);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
JumpTo* JumpTo::create(float duration, const Vec2& to, float height, int jumps) {
    auto made = new (std::nothrow) JumpTo();
    return ccrs_adapter::pooledIf(made && made->initWithDuration(duration, to, height, jumps), made);
}
#endif
#endif

#if CCRS_MOVES_BezierBy
void BezierBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(BezierBy), target);
}
void BezierBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(BezierBy), t);
}
BezierBy* BezierBy::clone() const {
    return static_cast<BezierBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(BezierBy)));
}
auto BezierBy::reverse() const -> decltype(std::declval<const BezierBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(BezierBy)));
}
bool BezierBy::initWithDuration(float duration, const ccBezierConfig& curve) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(BezierBy), ccrs_adapter::Seconds{duration}, curve);
}
#endif

#if CCRS_MOVES_BezierTo
void BezierTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(BezierTo), target);
}
BezierTo* BezierTo::clone() const {
    return static_cast<BezierTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(BezierTo)));
}
auto BezierTo::reverse() const -> decltype(std::declval<const BezierTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(BezierTo)));
}
bool BezierTo::initWithDuration(float duration, const ccBezierConfig& curve) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(BezierTo), ccrs_adapter::Seconds{duration}, curve);
}
#endif

#if CCRS_MOVES_ResizeTo
void ResizeTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ResizeTo), target);
}
void ResizeTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ResizeTo), t);
}
ResizeTo* ResizeTo::clone() const {
    return static_cast<ResizeTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ResizeTo)));
}
bool ResizeTo::initWithDuration(float duration, const cocos2d::Size& size) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ResizeTo), ccrs_adapter::Seconds{duration}, size);
}
#endif

#if CCRS_MOVES_ResizeBy
void ResizeBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ResizeBy), target);
}
void ResizeBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ResizeBy), t);
}
ResizeBy* ResizeBy::clone() const {
    return static_cast<ResizeBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ResizeBy)));
}
auto ResizeBy::reverse() const -> decltype(std::declval<const ResizeBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ResizeBy)));
}
bool ResizeBy::initWithDuration(float duration, const cocos2d::Size& size) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ResizeBy), ccrs_adapter::Seconds{duration}, size);
}
#endif

#if CCRS_MOVES_ScaleTo
void ScaleTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), target);
}
void ScaleTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), t);
}
ScaleTo* ScaleTo::clone() const {
    return static_cast<ScaleTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo)));
}
auto ScaleTo::reverse() const -> decltype(std::declval<const ScaleTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo)));
}
bool ScaleTo::initWithDuration(float duration, float scale) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), ccrs_adapter::Seconds{duration}, scale, scale, scale);
}
bool ScaleTo::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), ccrs_adapter::Seconds{duration}, x, y, 1.0f, true);
}
bool ScaleTo::initWithDuration(float duration, float x, float y, float z) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), ccrs_adapter::Seconds{duration}, x, y, z);
}
#endif

#if CCRS_MOVES_ScaleBy
void ScaleBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ScaleBy), target);
}
ScaleBy* ScaleBy::clone() const {
    return static_cast<ScaleBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ScaleBy)));
}
auto ScaleBy::reverse() const -> decltype(std::declval<const ScaleBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ScaleBy)));
}
#endif

#if CCRS_MOVES_Blink
void Blink::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Blink), target);
}
void Blink::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Blink));
}
void Blink::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Blink), t);
}
Blink* Blink::clone() const {
    return static_cast<Blink*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Blink)));
}
auto Blink::reverse() const -> decltype(std::declval<const Blink&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Blink)));
}
bool Blink::initWithDuration(float duration, int blinks) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Blink), ccrs_adapter::Seconds{duration}, blinks);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
Blink* Blink::create(float duration, int blinks) {
    auto made = new (std::nothrow) Blink();
    return ccrs_adapter::pooledIf(made && made->initWithDuration(duration, blinks), made);
}
#endif
#endif

#if CCRS_MOVES_FadeTo
void FadeTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), target);
}
void FadeTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), t);
}
FadeTo* FadeTo::clone() const {
    return static_cast<FadeTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(FadeTo)));
}
auto FadeTo::reverse() const -> decltype(std::declval<const FadeTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FadeTo)));
}
bool FadeTo::initWithDuration(float duration, uint8_t opacity) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), ccrs_adapter::Seconds{duration}, opacity);
}
#endif

#if CCRS_MOVES_FadeIn
void FadeIn::setReverseAction(FadeTo* source) {
    ccrs_adapter::ccrs_engine_set_fade_source(ccrs_adapter::in(this), ccrs_adapter::Kind::FadeIn, source);
}
void FadeIn::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(FadeIn), target);
}
FadeIn* FadeIn::clone() const {
    return static_cast<FadeIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(FadeIn)));
}
auto FadeIn::reverse() const -> decltype(std::declval<const FadeIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FadeIn)));
}
#if CCRS_FADES_IGNORE_OPACITY
void FadeIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FadeIn), t);
}
#endif
#endif

#if CCRS_MOVES_FadeOut
void FadeOut::setReverseAction(FadeTo* source) {
    ccrs_adapter::ccrs_engine_set_fade_source(ccrs_adapter::in(this), ccrs_adapter::Kind::FadeOut, source);
}
void FadeOut::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(FadeOut), target);
}
FadeOut* FadeOut::clone() const {
    return static_cast<FadeOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(FadeOut)));
}
auto FadeOut::reverse() const -> decltype(std::declval<const FadeOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FadeOut)));
}
#if CCRS_FADES_IGNORE_OPACITY
void FadeOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FadeOut), t);
}
#endif
#endif

#if CCRS_MOVES_TintTo
void TintTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(TintTo), target);
}
void TintTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(TintTo), t);
}
TintTo* TintTo::clone() const {
    return static_cast<TintTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(TintTo)));
}
auto TintTo::reverse() const -> decltype(std::declval<const TintTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(TintTo)));
}
bool TintTo::initWithDuration(float duration, uint8_t r, uint8_t g, uint8_t b) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(TintTo), ccrs_adapter::Seconds{duration}, r, g, b);
}
#endif

#if CCRS_MOVES_TintBy
void TintBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(TintBy), target);
}
void TintBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(TintBy), t);
}
TintBy* TintBy::clone() const {
    return static_cast<TintBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(TintBy)));
}
auto TintBy::reverse() const -> decltype(std::declval<const TintBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(TintBy)));
}
bool TintBy::initWithDuration(float duration, int16_t r, int16_t g, int16_t b) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(TintBy), ccrs_adapter::Seconds{duration}, r, g, b);
}
#endif

#if CCRS_MOVES_DelayTime
void DelayTime::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(DelayTime), t);
}
DelayTime* DelayTime::clone() const {
    return static_cast<DelayTime*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(DelayTime)));
}
auto DelayTime::reverse() const -> decltype(std::declval<const DelayTime&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(DelayTime)));
}
#endif

#if CCRS_MOVES_Animate
void Animate::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Animate), target);
}
void Animate::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Animate));
}
void Animate::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Animate), t);
}
Animate* Animate::clone() const {
    return static_cast<Animate*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Animate)));
}
auto Animate::reverse() const -> decltype(std::declval<const Animate&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Animate)));
}
bool Animate::initWithAnimation(Animation* animation) {
    if (animation) setAnimation(animation);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Animate), animation == nullptr);
}
#if CCRS_CREATORS_IGNORE_REFUSAL
Animate* Animate::create(Animation* animation) {
    auto made = new (std::nothrow) Animate();
    return ccrs_adapter::pooledIf(made && made->initWithAnimation(animation), made);
}
#endif
#endif

#if CCRS_MOVES_ActionFloat
void ActionFloat::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ActionFloat), target);
}
void ActionFloat::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ActionFloat), t);
}
ActionFloat* ActionFloat::clone() const {
    return static_cast<ActionFloat*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ActionFloat)));
}
auto ActionFloat::reverse() const -> decltype(std::declval<const ActionFloat&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ActionFloat)));
}
#if !CCRS_FLOAT_CALLBACK_BY_REFERENCE
bool ActionFloat::initWithDuration(float duration, float from, float to, ActionFloatCallback callback) {
    _callback = callback;
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ActionFloat), ccrs_adapter::Seconds{duration}, from, to);
}
#endif
#if CCRS_FLOAT_CALLBACK_BY_REFERENCE
bool ActionFloat::initWithDuration(float duration, float from, float to, const ActionFloatCallback& callback) {
    _callback = callback;
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ActionFloat), ccrs_adapter::Seconds{duration}, from, to);
}
#endif
#endif

}  // namespace cocos2d
