// Reference counting.
#pragma once

#include "base/ccMacros.h"

namespace cocos2d {

class Node;

class Clonable {
public:
    virtual Clonable* clone() const = 0;
    virtual ~Clonable() {}
};

class Ref {
public:
    void retain();
    void release();
    Ref* autorelease();
    unsigned int getReferenceCount() const;
    virtual ~Ref();

protected:
    Ref();
    unsigned int _referenceCount = 1;

#if CC_ENABLE_SCRIPT_BINDING
public:
    unsigned int _ID;
    int _luaID = 0;
    void* _scriptObject = nullptr;
    bool _rooted = false;
#endif
};

using SEL_CallFunc = void (Ref::*)();
using SEL_CallFuncN = void (Ref::*)(Node*);
using SEL_CallFuncND = void (Ref::*)(Node*, void*);
using SEL_CallFuncO = void (Ref::*)(Ref*);
using SEL_SCHEDULE = void (Ref::*)(float);

}  // namespace cocos2d

#define CC_CALLFUNC_SELECTOR(method) static_cast<cocos2d::SEL_CallFunc>(&method)
#define CC_CALLFUNCN_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncN>(&method)
#define CC_CALLFUNCND_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncND>(&method)
#define CC_CALLFUNCO_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncO>(&method)
#define CC_SCHEDULE_SELECTOR(method) static_cast<cocos2d::SEL_SCHEDULE>(&method)
#if STANDIN_V3
#define callfunc_selector CC_CALLFUNC_SELECTOR
#define callfuncN_selector CC_CALLFUNCN_SELECTOR
#define callfuncND_selector CC_CALLFUNCND_SELECTOR
#define callfuncO_selector CC_CALLFUNCO_SELECTOR
#define schedule_selector CC_SCHEDULE_SELECTOR
#endif
