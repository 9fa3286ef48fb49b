// The Lua functions that belong to objects. Only a cc.CallFunc's is kept here.
#pragma once

#include <map>

namespace cocos2d {

class ScriptHandlerMgr {
public:
    enum class HandlerType { CALLFUNC };

    static ScriptHandlerMgr* getInstance() {
        static ScriptHandlerMgr instance;
        return &instance;
    }
    void addObjectHandler(void* object, int handler, HandlerType) { _handlers[object] = handler; }
    int getObjectHandler(void* object, HandlerType) { return _handlers.count(object) ? _handlers[object] : 0; }
    void removeObjectAllHandlers(void* object) { _handlers.erase(object); }

private:
    std::map<void*, int> _handlers;
};

}  // namespace cocos2d
