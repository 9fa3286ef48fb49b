// The game and its engine must share one copy of the library, and so one state, also if the engine is a shared library.
#include "cocos2d.h"
#include "cocos_rs.h"

int scenario_main(int, char**) {
    int reports = 0;
    ccrs_set_log_callback([](const char*, void* count) { ++*static_cast<int*>(count); }, &reports);
    cocos2d::MoveTo::create(1, cocos2d::Vec2(1, 1))->reverse();
    printf("%d reports\n", reports);
    return reports == 1 ? 0 : 1;
}
