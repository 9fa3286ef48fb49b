#include "2d/CCActionInstant.h"

#include "2d/CCSprite.h"

namespace cocos2d {

#define STANDIN_CREATOR(Class, Argument, init)                \
    Class* Class::create(Argument argument) {                 \
        Class* made = new Class();                            \
        return standin::pooledIf(made, made->init(argument)); \
    }

STANDIN_CREATOR(CallFunc, const std::function<void()>&, initWithFunction)
STANDIN_CREATOR(CallFuncN, const std::function<void(Node*)>&, initWithFunction)

bool CallFunc::initWithFunction(const std::function<void()>& function) {
    _function = function;
    return true;
}

bool CallFuncN::initWithFunction(const std::function<void(Node*)>& function) {
    _functionN = function;
    return true;
}

CallFunc* CallFunc::clone() const {
#if STANDIN_V3
    if (_selectorTarget) return create(_selectorTarget, _callFunc);
#endif
    return create(_function);
}

CallFuncN* CallFuncN::clone() const {
#if STANDIN_V3
    if (_selectorTarget) return create(_selectorTarget, _callFuncN);
#endif
    return create(_functionN);
}

void CallFunc::execute() {
#if STANDIN_V3
    if (_callFunc) return (_selectorTarget->*_callFunc)();
#endif
    if (_function) _function();
}

void CallFuncN::execute() {
#if STANDIN_V3
    if (_callFuncN) return (_selectorTarget->*_callFuncN)(_target);
#endif
    if (_functionN) _functionN(_target);
}

#if STANDIN_V3
template <class Call>
static Call* callTo(Ref* receiver) {
    Call* call = standin::pooled(new Call());
    call->setTargetCallback(receiver);
    return call;
}

CallFunc* CallFunc::create(Ref* receiver, SEL_CallFunc selector) {
    CallFunc* call = callTo<CallFunc>(receiver);
    call->_callFunc = selector;
    return call;
}

CallFuncN* CallFuncN::create(Ref* receiver, SEL_CallFuncN selector) {
    CallFuncN* call = callTo<CallFuncN>(receiver);
    call->_callFuncN = selector;
    return call;
}

__CCCallFuncND* __CCCallFuncND::create(Ref* receiver, SEL_CallFuncND selector, void* data) {
    __CCCallFuncND* call = callTo<__CCCallFuncND>(receiver);
    call->_callFuncND = selector;
    call->_data = data;
    return call;
}

__CCCallFuncO* __CCCallFuncO::create(Ref* receiver, SEL_CallFuncO selector, Ref* object) {
    __CCCallFuncO* call = callTo<__CCCallFuncO>(receiver);
    call->_callFuncO = selector;
    standin::assign(call->_object, object);
    return call;
}
#endif

}  // namespace cocos2d

#include "CCActionInstant.inl"
