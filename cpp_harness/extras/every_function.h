// Arguments for the program that calls each function of cocos_rs.h, which tests/standin/extras.rs writes.
#include <stdio.h>
#include <stdlib.h>

#include "cocos_rs.h"

// The last line printed names a call that does not return.
#define TRY(call) (puts(#call), fflush(stdout), (void)call)
#define MADE(type, function, ...)                                \
    type made;                                                   \
    if (function(__VA_ARGS__, &made) != CCRS_RESULT_OK) abort(); \
    return made

static void* room(void) { return calloc(1, 4096); }

// All nodes are on one stage, until a call frees it.
static ccrs_stage new_ccrs_stage(void) {
    static ccrs_stage latest_stage;
    size_t count;
    const bool isFreed = ccrs_stage_action_count(latest_stage, &count) != CCRS_RESULT_OK;
    if (isFreed && ccrs_stage_create(&latest_stage) != CCRS_RESULT_OK) abort();
    return latest_stage;
}

static ccrs_node new_ccrs_node(void) { MADE(ccrs_node, ccrs_node_create, new_ccrs_stage()); }
static ccrs_action new_ccrs_action(void) { MADE(ccrs_action, ccrs_delay_create, 1); }
static ccrs_run new_ccrs_run(void) { MADE(ccrs_run, ccrs_node_run, new_ccrs_node(), new_ccrs_action()); }
static ccrs_spring new_ccrs_spring(void) { MADE(ccrs_spring, ccrs_spring_create, 1, 1); }

static ccrs_path new_ccrs_path(void) {
    const ccrs_vec2 points[] = {{0, 0}, {1, 1}};
    MADE(ccrs_path, ccrs_path_create_spline, points, 2, 0.5f);
}
