//! cocos2d-x's actions, ActionManager and scene switching.
