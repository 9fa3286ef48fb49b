// The game, its engine and its own crate must share one copy of the library, and so one state.
#include "cocos2d.h"
#include "cocos_rs.h"

#ifdef HAS_CRATE
extern "C" void game_listen(void (*listener)(const char*, void*), void* user);
#else
#define game_listen ccrs_set_log_callback
#endif

int scenario_main(int, char**) {
    int reports = 0;
    game_listen([](const char*, void* count) { ++*static_cast<int*>(count); }, &reports);
    cocos2d::MoveTo::create(1, cocos2d::Vec2(1, 1))->reverse();
    printf("%d reports\n", reports);
    return reports == 1 ? 0 : 1;
}
