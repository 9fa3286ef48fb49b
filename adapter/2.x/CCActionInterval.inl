// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "action_lists.h"
#include "zones.h"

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
bool ActionInterval::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Interval));
}
#endif
#if !CCRS_PATCHED_INTERVAL_INIT
bool ActionInterval::initWithDuration(float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Interval), ccrs_adapter::Seconds{duration});
}
#endif
Ref* ActionInterval::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Interval), zone);
}
#endif

#if CCRS_MOVES_Sequence
Sequence* Sequence::createWithVariableList(FiniteTimeAction* first, va_list rest) {
    ccrs_adapter::ArgumentList list(first, rest);
    return static_cast<Sequence*>(ccrs_adapter::ccrs_engine_group_create(ccrs_adapter::Kind::Sequence, ccrs_adapter::ArgumentList::next, ccrs_adapter::in(&list)));
}
void Sequence::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Sequence), target);
}
void Sequence::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Sequence));
}
void Sequence::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Sequence), t);
}
Ref* Sequence::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Sequence), zone);
}
auto Sequence::reverse() -> decltype(std::declval<Sequence&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Sequence)));
}
Sequence::~CCSequence() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Sequence));
}
bool Sequence::initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Sequence), first, second);
}
Sequence* Sequence::createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    auto made = new (std::nothrow) Sequence();
    return ccrs_adapter::pooledIf(made && made->initWithTwoActions(first, second), made);
}
#endif

#if CCRS_MOVES_Spawn
Spawn* Spawn::createWithVariableList(FiniteTimeAction* first, va_list rest) {
    ccrs_adapter::ArgumentList list(first, rest);
    return static_cast<Spawn*>(ccrs_adapter::ccrs_engine_group_create(ccrs_adapter::Kind::Spawn, ccrs_adapter::ArgumentList::next, ccrs_adapter::in(&list)));
}
void Spawn::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Spawn), target);
}
void Spawn::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Spawn));
}
void Spawn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Spawn), t);
}
Ref* Spawn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Spawn), zone);
}
auto Spawn::reverse() -> decltype(std::declval<Spawn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Spawn)));
}
Spawn::~CCSpawn() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Spawn));
}
bool Spawn::initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Spawn), first, second);
}
Spawn* Spawn::createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
    auto made = new (std::nothrow) Spawn();
    return ccrs_adapter::pooledIf(made && made->initWithTwoActions(first, second), made);
}
#endif

#if CCRS_MOVES_Repeat
Repeat* Repeat::create(FiniteTimeAction* action, unsigned times) {
    auto made = new (std::nothrow) Repeat();
    if (made) made->m_pInnerAction = nullptr;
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
bool Repeat::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Repeat));
}
Ref* Repeat::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Repeat), zone);
}
auto Repeat::reverse() -> decltype(std::declval<Repeat&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Repeat)));
}
Repeat::~CCRepeat() {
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
bool RepeatForever::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever));
}
Ref* RepeatForever::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever), zone);
}
auto RepeatForever::reverse() -> decltype(std::declval<RepeatForever&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(RepeatForever)));
}
RepeatForever::~CCRepeatForever() {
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
Ref* ReverseTime::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime), zone);
}
auto ReverseTime::reverse() -> decltype(std::declval<ReverseTime&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ReverseTime)));
}
ReverseTime::~CCReverseTime() {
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
Ref* TargetedAction::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction), zone);
}
TargetedAction::~CCTargetedAction() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction));
}
bool TargetedAction::initWithTarget(Node* target, FiniteTimeAction* action) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(TargetedAction), target, action);
}
TargetedAction* TargetedAction::create(Node* target, FiniteTimeAction* action) {
    auto made = new (std::nothrow) TargetedAction();
    return ccrs_adapter::pooledIf(made && made->initWithTarget(target, action), made);
}
#endif

#if CCRS_MOVES_RotateTo
void RotateTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), target);
}
void RotateTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), t);
}
Ref* RotateTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), zone);
}
bool RotateTo::initWithDuration(float duration, float angle) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), ccrs_adapter::Seconds{duration}, angle, angle);
}
bool RotateTo::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateTo), ccrs_adapter::Seconds{duration}, x, y);
}
#endif

#if CCRS_MOVES_RotateBy
void RotateBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), target);
}
void RotateBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), t);
}
Ref* RotateBy::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), zone);
}
auto RotateBy::reverse() -> decltype(std::declval<RotateBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(RotateBy)));
}
bool RotateBy::initWithDuration(float duration, float angle) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), ccrs_adapter::Seconds{duration}, angle, angle);
}
bool RotateBy::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RotateBy), ccrs_adapter::Seconds{duration}, x, y);
}
#endif

#if CCRS_MOVES_MoveBy
void MoveBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), target);
}
void MoveBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), t);
}
Ref* MoveBy::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), zone);
}
auto MoveBy::reverse() -> decltype(std::declval<MoveBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(MoveBy)));
}
bool MoveBy::initWithDuration(float duration, const Vec2& by) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(MoveBy), ccrs_adapter::Seconds{duration}, by);
}
#endif

#if CCRS_MOVES_MoveTo
void MoveTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(MoveTo), target);
}
Ref* MoveTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(MoveTo), zone);
}
bool MoveTo::initWithDuration(float duration, const Vec2& to) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(MoveTo), ccrs_adapter::Seconds{duration}, to);
}
#endif

#if CCRS_MOVES_SkewTo
void SkewTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), target);
}
void SkewTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), t);
}
Ref* SkewTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), zone);
}
bool SkewTo::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(SkewTo), ccrs_adapter::Seconds{duration}, x, y);
}
#endif

#if CCRS_MOVES_SkewBy
void SkewBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(SkewBy), target);
}
auto SkewBy::reverse() -> decltype(std::declval<SkewBy&>().reverse()) {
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
Ref* JumpBy::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(JumpBy), zone);
}
auto JumpBy::reverse() -> decltype(std::declval<JumpBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(JumpBy)));
}
bool JumpBy::initWithDuration(float duration, const Vec2& by, float height, unsigned jumps) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(JumpBy), ccrs_adapter::Seconds{duration}, by, height, jumps);
}
#endif

#if CCRS_MOVES_JumpTo
void JumpTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(JumpTo), target);
}
Ref* JumpTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(JumpTo), zone);
}
JumpTo* JumpTo::create(float duration, const Vec2& to, float height, int jumps) {
    auto made = new (std::nothrow) JumpTo();
    return ccrs_adapter::pooledIf(made && made->initWithDuration(duration, to, height, jumps), made);
}
#endif

#if CCRS_MOVES_BezierBy
void BezierBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(BezierBy), target);
}
void BezierBy::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(BezierBy), t);
}
Ref* BezierBy::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(BezierBy), zone);
}
auto BezierBy::reverse() -> decltype(std::declval<BezierBy&>().reverse()) {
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
Ref* BezierTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(BezierTo), zone);
}
bool BezierTo::initWithDuration(float duration, const ccBezierConfig& curve) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(BezierTo), ccrs_adapter::Seconds{duration}, curve);
}
#endif

#if CCRS_MOVES_ScaleTo
void ScaleTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), target);
}
void ScaleTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), t);
}
Ref* ScaleTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), zone);
}
bool ScaleTo::initWithDuration(float duration, float scale) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), ccrs_adapter::Seconds{duration}, scale, scale);
}
bool ScaleTo::initWithDuration(float duration, float x, float y) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ScaleTo), ccrs_adapter::Seconds{duration}, x, y);
}
#endif

#if CCRS_MOVES_ScaleBy
void ScaleBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ScaleBy), target);
}
Ref* ScaleBy::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(ScaleBy), zone);
}
auto ScaleBy::reverse() -> decltype(std::declval<ScaleBy&>().reverse()) {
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
Ref* Blink::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Blink), zone);
}
auto Blink::reverse() -> decltype(std::declval<Blink&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Blink)));
}
bool Blink::initWithDuration(float duration, unsigned blinks) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Blink), ccrs_adapter::Seconds{duration}, blinks);
}
#endif

#if CCRS_MOVES_FadeTo
void FadeTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), target);
}
void FadeTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), t);
}
Ref* FadeTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), zone);
}
bool FadeTo::initWithDuration(float duration, uint8_t opacity) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(FadeTo), ccrs_adapter::Seconds{duration}, opacity);
}
#endif

#if CCRS_MOVES_FadeIn
Ref* FadeIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(FadeIn), zone);
}
auto FadeIn::reverse() -> decltype(std::declval<FadeIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FadeIn)));
}
void FadeIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FadeIn), t);
}
#endif

#if CCRS_MOVES_FadeOut
Ref* FadeOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(FadeOut), zone);
}
auto FadeOut::reverse() -> decltype(std::declval<FadeOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FadeOut)));
}
void FadeOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FadeOut), t);
}
#endif

#if CCRS_MOVES_TintTo
void TintTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(TintTo), target);
}
void TintTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(TintTo), t);
}
Ref* TintTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(TintTo), zone);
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
Ref* TintBy::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(TintBy), zone);
}
auto TintBy::reverse() -> decltype(std::declval<TintBy&>().reverse()) {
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
Ref* DelayTime::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(DelayTime), zone);
}
auto DelayTime::reverse() -> decltype(std::declval<DelayTime&>().reverse()) {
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
Ref* Animate::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Animate), zone);
}
auto Animate::reverse() -> decltype(std::declval<Animate&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Animate)));
}
bool Animate::initWithAnimation(Animation* animation) {
    if (animation) setAnimation(animation);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Animate), animation == nullptr);
}
Animate* Animate::create(Animation* animation) {
    auto made = new (std::nothrow) Animate();
    return ccrs_adapter::pooledIf(made && made->initWithAnimation(animation), made);
}
#endif

}  // namespace cocos2d
