// What the Director's `reset` and `restartDirector` call in place of their own passages on scenes.
#pragma once

namespace cocos2d {
class Director;
struct ScriptEvent;
}  // namespace cocos2d

namespace ccrs_adapter {

void leaveRunningScene(cocos2d::Director* director);
void dropSceneStack(cocos2d::Director* director);
// Does nothing in a game with no script engine, where the original crashes.
void sendScriptEvent(cocos2d::ScriptEvent* event);

}  // namespace ccrs_adapter
