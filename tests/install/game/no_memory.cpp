// Makes the library run out of memory, which it reports as it does a panic. Needs glibc.
#include "scenarios/checks.h"

static bool isExhausted = false;

extern "C" void* __libc_malloc(size_t size);
extern "C" void* malloc(size_t size) noexcept { return isExhausted ? nullptr : __libc_malloc(size); }

int scenario_main(int, char**) {
    cocos2d::Node* node = checks::addNode();
    cocos2d::Action* action = cocos2d::DelayTime::create(1);
    isExhausted = true;
    node->runAction(action);
    return 0;
}
