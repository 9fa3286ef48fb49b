#include "base/CCRef.h"

#include "base/CCAutoreleasePool.h"
#include "base/CCScriptSupport.h"

namespace cocos2d {

Ref::Ref() {
#if CC_ENABLE_SCRIPT_BINDING
    static unsigned int made = 0;
    _ID = ++made;
#endif
}

Ref::~Ref() {
#if CC_ENABLE_SCRIPT_BINDING
    ScriptEngineProtocol* scripts = standin::scriptEngine();
    if (!scripts) return;
    if (_luaID || (!CC_ENABLE_GC_FOR_NATIVE_OBJECTS && scripts->getScriptType() == kScriptTypeJavascript))
        scripts->removeScriptObjectByObject(this);
#endif
}

void Ref::retain() {
    CCASSERT(_referenceCount > 0, "retained while being destroyed");
    ++_referenceCount;
}

void Ref::release() {
    CCASSERT(_referenceCount > 0, "released while being destroyed");
    if (--_referenceCount != 0) return;
#if CC_ENABLE_SCRIPT_BINDING
    if (standin::scriptType() == kScriptTypeJavascript) standin::scriptEngine()->removeObjectProxy(this);
#endif
    delete this;
}

Ref* Ref::autorelease() {
    PoolManager::getInstance()->getCurrentPool()->addObject(this);
    return this;
}

unsigned int Ref::getReferenceCount() const { return _referenceCount; }

}  // namespace cocos2d
