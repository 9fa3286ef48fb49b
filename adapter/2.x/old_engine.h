// cocos2d-x 2.2 under the names that the adapter is written with. The tool puts this header in place of the engine's.
#pragma once

#if __cplusplus < 201103L && !defined(_MSC_VER)
#error "cocos-rs needs C++11: compile the engine with -std=gnu++11 or later"
#endif

#include <cstddef>
#include <cstdint>
#include <functional>

#include "ccrs_config.h"
#include "cocoa/CCZone.h"
#include "cocos2d.h"
#include "support/TransformUtils.h"
// This needs the engine's classes.
#include "class_names.h"

namespace cocos2d {

using Animation = CCAnimation;
using AnimationFrame = CCAnimationFrame;
using ActionTweenDelegate = CCActionTweenDelegate;
using BlendFunc = ccBlendFunc;
using Grid3D = CCGrid3D;
using Grid3DAction = CCGrid3DAction;
using GridBase = CCGridBase;
using LayerColor = CCLayerColor;
using Node = CCNode;
using NodeGrid = CCNode;
using Rect = CCRect;
using Ref = CCObject;
using Scene = CCScene;
using ScriptEngineManager = CCScriptEngineManager;
using ScriptEngineProtocol = CCScriptEngineProtocol;
using Scheduler = CCScheduler;
using Size = CCSize;
using Sprite = CCSprite;
using SpriteFrame = CCSpriteFrame;
using SpriteFrameCache = CCSpriteFrameCache;
using Texture2D = CCTexture2D;
using TiledGrid3D = CCTiledGrid3D;
using TiledGrid3DAction = CCTiledGrid3DAction;
using TransitionEaseScene = CCTransitionEaseScene;
using PointArray = CCPointArray;
using Vec2 = CCPoint;

// Nothing of the engine's takes one.
struct Vec3 {
    Vec3(float x = 0, float y = 0, float z = 0) : x(x), y(y), z(z) {}
    float x, y, z;
};

}  // namespace cocos2d

namespace ccrs_adapter {

template <class T>
T* pooledCopy(T* object) {
    cocos2d::CCObject* copy = object->copy();
    return copy ? static_cast<T*>(copy->autorelease()) : nullptr;
}

}  // namespace ccrs_adapter

// Declares `function()`, which gives a pointer to a private member. An explicit instantiation may name one.
#define CCRS_OPEN(function, Member, member)          \
    Member function();                               \
    template <Member pointer>                        \
    struct function##Opened {                        \
        friend Member function() { return pointer; } \
    };                                               \
    template struct function##Opened<member>
