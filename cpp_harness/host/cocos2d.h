// The stand-in engine: as much of cocos2d-x's public API as programs about actions and scenes use.
#pragma once

// Standard headers that programs get from the engine's cocos2d.h without asking.
#include <array>
#include <atomic>
#include <chrono>
#include <deque>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <mutex>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <thread>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>

#include "2d/CCAnimation.h"
#include "2d/CCCamera.h"
#include "2d/CCClippingNode.h"
#include "2d/CCComponent.h"
#include "2d/CCLabel.h"
#include "2d/CCLayer.h"
#include "2d/CCMenu.h"
#include "2d/CCNode.h"
#include "2d/CCProgressTimer.h"
#include "2d/CCScene.h"
#include "2d/CCSprite.h"
#include "2d/CCSpriteFrame.h"
#include "2d/CCSpriteFrameCache.h"
#include "2d/strict_nodes.h"
#include "base/CCAutoreleasePool.h"
#include "base/CCEventCustom.h"
#include "base/CCEventDispatcher.h"
#include "base/CCProtocols.h"
#include "base/CCEventListenerKeyboard.h"
#include "base/CCEventListenerTouch.h"
#include "base/CCEventMouse.h"
#include "base/CCRef.h"
#include "base/CCRefPtr.h"
#include "base/CCScheduler.h"
#include "base/CCScriptSupport.h"
#include "base/CCUserDefault.h"
#include "base/CCValue.h"
#include "base/CCVector.h"
#include "base/ccConfig.h"
#include "base/ccMacros.h"
#include "base/ccTypes.h"
#include "described.h"
#include "physics/CCPhysicsWorld.h"
#include "platform/CCFileUtils.h"
#include "platform/CCGLView.h"

#define COCOS2D_VERSION STANDIN_VERSION

namespace cocos2d {

inline const char* cocos2dVersion() { return STANDIN_V3 ? "cocos2d-x-3.17.2" : "cocos2d-x-4.0"; }

}  // namespace cocos2d
