// What the Director's `purgeDirector` and Node's destructor call in place of some of their own statements.
#pragma once

namespace cocos2d {
class CCDirector;
class CCNode;
}  // namespace cocos2d

namespace ccrs_adapter {

void leaveRunningScene(cocos2d::CCDirector* director);
void dropSceneStack(cocos2d::CCDirector* director);
void leaveManager(cocos2d::CCNode* node);

}  // namespace ccrs_adapter
