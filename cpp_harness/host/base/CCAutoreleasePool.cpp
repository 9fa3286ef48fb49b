#include "base/CCAutoreleasePool.h"

namespace cocos2d {

AutoreleasePool::AutoreleasePool(const std::string&) { PoolManager::getInstance()->_pools.push_back(this); }

AutoreleasePool::~AutoreleasePool() {
    clear();
    PoolManager::getInstance()->_pools.pop_back();
}

// What a destructor adds meanwhile waits for the next call.
void AutoreleasePool::clear() {
    std::vector<Ref*> due;
    due.swap(_objects);
    if (STANDIN_VERSION < 0x00030000) std::reverse(due.begin(), due.end());
    for (Ref* object : due) object->release();
}

PoolManager* PoolManager::getInstance() {
    static PoolManager* instance = nullptr;
    if (!instance) {
        instance = new PoolManager();
        new AutoreleasePool();
    }
    return instance;
}

}  // namespace cocos2d
