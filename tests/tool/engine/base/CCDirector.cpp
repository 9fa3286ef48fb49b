#include "base/CCDirector.h"

NS_CC_BEGIN

void Director::popScene() { _nextScene = _scenesStack.below(); }

void Director::drawScene() { paint(_runningScene); }

void Director::reset()
{
    if (_runningScene) { dismiss(_runningScene); }
    _nextScene = nullptr;
    silence();
#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
    if (sEngine) { for (;;) forget(); }
#endif
    _scenesStack.clear();
    unload();
}

void Director::restartDirector()
{
    ScriptEngineManager::getInstance()->getScriptEngine()->sendEvent(&scriptEvent);
}

NS_CC_END
