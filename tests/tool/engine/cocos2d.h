// A toy engine with the real one's names and none of its behaviour. The tests read it, and never compile it.
#define COCOS2D_VERSION 0x00090100
