// The calls through a selector that 4.0 no longer has. CCActionInstant.h ends with this file.
#pragma once

namespace cocos2d {

#if STANDIN_V3
// A selector that also takes an untyped pointer.
class __CCCallFuncND : public CallFunc {
public:
    static __CCCallFuncND* create(Ref* receiver, SEL_CallFuncND selector, void* data);
    __CCCallFuncND* clone() const override { return create(_selectorTarget, _callFuncND, _data); }
    void execute() override { (_selectorTarget->*_callFuncND)(_target, _data); }

protected:
    SEL_CallFuncND _callFuncND;
    void* _data;
};

// A selector that takes a retained object.
class __CCCallFuncO : public CallFunc {
public:
    static __CCCallFuncO* create(Ref* receiver, SEL_CallFuncO selector, Ref* object);
    ~__CCCallFuncO() override { CC_SAFE_RELEASE(_object); }
    __CCCallFuncO* clone() const override { return create(_selectorTarget, _callFuncO, _object); }
    void execute() override { (_selectorTarget->*_callFuncO)(_object); }

protected:
    Ref* _object = nullptr;
    SEL_CallFuncO _callFuncO;
};
#endif

}  // namespace cocos2d
