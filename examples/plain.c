// A C program with no engine: it animates an object of its own, and changes scenes. With cocos-rs installed,
//     cc plain.c $(pkg-config --cflags --libs cocos_rs)
#include <stdio.h>
#include <stdlib.h>

#include "cocos_rs.h"

static void must(ccrs_result result) {
    if (result == CCRS_RESULT_OK) return;
    fprintf(stderr, "%s\n", ccrs_last_error());
    exit(1);
}

typedef struct ball {
    float x, y;
} ball;

// The ball keeps its position, and the stage keeps the other properties.
static bool is_position(ccrs_property property) {
    return property == CCRS_PROPERTY_POSITION || property == CCRS_PROPERTY_POSITION_XY ||
           property == CCRS_PROPERTY_POSITION_3D;
}

static void get(ccrs_property property, ccrs_vec3* value, void* user) {
    const ball* own = user;
    if (is_position(property)) *value = (ccrs_vec3){own->x, own->y, 0};
}

static void set(ccrs_node node, ccrs_property property, ccrs_vec3 value, void* user) {
    if (is_position(property))
        *(ball*)user = (ball){value.x, value.y};
    else
        ccrs_node_store(node, property, value);
}

static void next_level(ccrs_node node, void* user) {
    const ccrs_transition fade = {.style = CCRS_STYLE_FADE, .seconds = 0.5f};
    ccrs_stage stage;
    ccrs_node level;
    must(ccrs_node_stage(node, &stage));
    must(ccrs_scene_create(stage, &level));
    must(ccrs_director_replace_scene(stage, level, &fade));
    puts(user);
}

int main(void) {
    printf("cocos-rs %s\n", ccrs_version());

    ccrs_stage stage;
    ccrs_node scene, node;
    must(ccrs_stage_create(&stage));
    must(ccrs_scene_create(stage, &scene));
    must(ccrs_node_create(stage, &node));
    must(ccrs_node_add_child(scene, node));
    must(ccrs_director_replace_scene(stage, scene, NULL));

    ball own = {0, 0};
    const ccrs_node_callbacks callbacks = {.size = sizeof callbacks, .get = get, .set = set};
    must(ccrs_node_set_callbacks(node, &callbacks, &own, NULL));

    ccrs_action steps[2], routine;
    must(ccrs_move_by_create(1, (ccrs_vec2){200, 50}, &steps[0]));
    must(ccrs_ease_create(steps[0], CCRS_CURVE_QUAD_OUT, &steps[0]));
    must(ccrs_call_create(next_level, "On to the next level", NULL, &steps[1]));
    must(ccrs_sequence_create(steps, 2, &routine));
    must(ccrs_node_run(node, routine, NULL));

    for (int frame = 0; frame < 14; ++frame) {
        must(ccrs_stage_tick(stage, 0.25f));
        if (frame > 0 && frame < 6) printf("ball at %5.1f, %4.1f\n", own.x, own.y);
    }

    // The first scene has gone, and its node with it.
    const ccrs_result result = ccrs_node_stop_all(node);
    printf("error %d, %s\n", (int)result, ccrs_last_error());
    must(ccrs_stage_free(stage));
    return 0;
}
