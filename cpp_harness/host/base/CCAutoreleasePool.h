// References that are given up at the end of the frame, or of a scope.
#pragma once

#include "base/CCRef.h"

namespace cocos2d {

class AutoreleasePool {
public:
    explicit AutoreleasePool(const std::string& name = "");
    ~AutoreleasePool();
    void addObject(Ref* object) { _objects.push_back(object); }
    bool contains(Ref* object) const { return std::count(_objects.begin(), _objects.end(), object) != 0; }
    void clear();

private:
    std::vector<Ref*> _objects;
};

class PoolManager {
public:
    static PoolManager* getInstance();
    AutoreleasePool* getCurrentPool() const { return _pools.back(); }

private:
    friend class AutoreleasePool;
    std::vector<AutoreleasePool*> _pools;
};

}  // namespace cocos2d
