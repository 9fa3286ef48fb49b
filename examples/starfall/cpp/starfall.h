// Starfall: catch the stars, and let the rocks fall. A cocos2d-x game that knows nothing of cocos-rs.
#pragma once

#include "cocos2d.h"

namespace starfall {

// The first scene. Each form of the game defines this, and `createPlay`.
cocos2d::Scene* createFirstScene();
cocos2d::Scene* createPlay();

cocos2d::Scene* createMenu();
void pause(cocos2d::Scene* scene, cocos2d::Node* field);
void gameOver(unsigned score);

void addBackdrop(cocos2d::Scene* scene);
cocos2d::Label* addLabel(cocos2d::Node* parent, const char* name, const std::string& text, float size,
                         cocos2d::Vec2 at);
void addButton(cocos2d::Node* parent, const char* text, cocos2d::Vec2 at, const std::function<void()>& press);

inline bool contains(cocos2d::Node* node, const cocos2d::Vec2& point) {
    return cocos2d::Rect(cocos2d::Vec2::ZERO, node->getContentSize()).containsPoint(node->convertToNodeSpace(point));
}

}  // namespace starfall
