// What the engine's classes only assert about their nodes. Safe Rust asks first.
#pragma once

#include "2d/CCMotionStreak.h"
#include "2d/CCParticleBatchNode.h"
#include "2d/CCSprite.h"
#include "2d/CCSpriteBatchNode.h"
#include "pictures.h"
#if !CCRS_HAS_NO_MENU
#include "2d/CCMenu.h"
#endif
#if !CCRS_HAS_NO_PARALLAX_NODE
#include "2d/CCParallaxNode.h"
#endif
#if !CCRS_HAS_NO_TMX_LAYER
#include "2d/CCTMXLayer.h"
#endif

namespace ccrs_adapter {

template <class Class>
bool isA(cocos2d::Node* node) {
    return dynamic_cast<Class*>(node) != nullptr;
}

inline cocos2d::SpriteBatchNode* batchAround(cocos2d::Node* node) {
    cocos2d::Sprite* sprite = dynamic_cast<cocos2d::Sprite*>(node);
    return sprite ? sprite->getBatchNode() : nullptr;
}

inline bool fitsBatch(cocos2d::SpriteBatchNode* batch, cocos2d::Node* node) {
    cocos2d::Sprite* sprite = dynamic_cast<cocos2d::Sprite*>(node);
    if (!sprite || sprite->getTexture() != batch->getTexture()) return false;
    for (cocos2d::Node* child : sprite->getChildren())
        if (!fitsBatch(batch, child)) return false;
    return true;
}

inline bool canShow(cocos2d::Node* node, uint32_t number) {
    cocos2d::SpriteBatchNode* batch = batchAround(node);
    cocos2d::SpriteFrame* frame = batch ? frameOf(number) : nullptr;
    return !frame || frame->getTexture() == batch->getTexture();
}

#if CC_USE_PHYSICS
inline bool hasBodies(cocos2d::Node* node) {
    for (cocos2d::Node* child : node->getChildren())
        if (hasBodies(child)) return true;
    return node->getPhysicsBody() != nullptr;
}
#endif

inline BrokenRule brokenRule(cocos2d::Node* parent, cocos2d::Node* child) {
    using namespace cocos2d;
#if CC_USE_PHYSICS
    Scene* scene = hasBodies(child) ? (isA<Scene>(parent) ? static_cast<Scene*>(parent) : parent->getScene()) : nullptr;
    if (scene && !scene->getPhysicsWorld()) return BrokenRule::Physics;
#endif
    // The casts below take longer than adding the child, so the last class that has passed them all is kept.
    static const std::type_info* withoutRules = &typeid(Node);
    if (&typeid(*parent) == withoutRules && !batchAround(parent)) return BrokenRule::Nothing;
#if !CCRS_HAS_NO_TMX_LAYER
    if (isA<TMXLayer>(parent)) return BrokenRule::TileLayer;
#endif
    SpriteBatchNode* batch = isA<SpriteBatchNode>(parent) ? static_cast<SpriteBatchNode*>(parent) : batchAround(parent);
    if (batch) return fitsBatch(batch, child) ? BrokenRule::Nothing : BrokenRule::SpriteBatch;
#if !CCRS_HAS_NO_MENU
    if (isA<Menu>(parent)) return isA<MenuItem>(child) ? BrokenRule::Nothing : BrokenRule::Menu;
#endif
#if !CCRS_HAS_NO_PARALLAX_NODE
    if (isA<ParallaxNode>(parent)) return BrokenRule::Parallax;
#endif
    if (isA<ParticleBatchNode>(parent)) return BrokenRule::ParticleBatch;
    withoutRules = &typeid(*parent);
    return BrokenRule::Nothing;
}

}  // namespace ccrs_adapter
