// The handle API from C99: its errors, its ownership, and the features that the engine lacks.
// Usage: NAME, or no argument for the list of names.
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "cocos_rs.h"

static int failures;
static ccrs_stage stage;
static ccrs_node scene, node;

static void expect(bool holds, const char* text) {
    if (!holds) printf("expected %s (last error: %s)\n", text, ccrs_last_error()), ++failures;
}

#define EXPECT(condition) expect(condition, #condition)
#define OK(call) EXPECT((call) == CCRS_RESULT_OK)
#define FAILS(call, code, words) EXPECT((call) == CCRS_RESULT_##code && strstr(ccrs_last_error(), words))

static bool near(float value, float wanted) { return fabsf(value - wanted) < 0.01f; }

static void play(int frames, float dt) {
    while (frames-- > 0) OK(ccrs_stage_tick(stage, dt));
}

static float x(ccrs_node of) {
    ccrs_vec3 position = {NAN, 0, 0};
    OK(ccrs_node_get(of, CCRS_PROPERTY_POSITION, &position));
    return position.x;
}

static ccrs_node child_of(ccrs_node parent) {
    ccrs_node child = {0};
    OK(ccrs_node_create(stage, &child));
    OK(ccrs_node_add_child(parent, child));
    return child;
}

// 100 to the right in a second.
static ccrs_action slide(void) {
    ccrs_action action = {0};
    OK(ccrs_move_by_create(1, (ccrs_vec2){100, 0}, &action));
    return action;
}

// Runs an action and gives it its first frame, which takes no time.
static ccrs_run begin(ccrs_node on, ccrs_action action) {
    ccrs_run run = {0};
    OK(ccrs_node_run(on, action, &run));
    play(1, 0);
    return run;
}

static void count(void* user) { ++*(int*)user; }
static void ignore(ccrs_node unused, void* user) { (void)unused, (void)user; }

static void bad_handles(void) {
    ccrs_action action = slide();
    FAILS(ccrs_stage_tick((ccrs_stage){0}, 0), NULL_HANDLE, "ccrs_stage_tick: the stage handle is null");
    FAILS(ccrs_node_run((ccrs_node){0}, action, NULL), NULL_HANDLE, "ccrs_node_run: the node handle is null");
    FAILS(ccrs_repeat_create((ccrs_action){0}, 2, &action), NULL_HANDLE, "ccrs_repeat_create: the action handle");
    FAILS(ccrs_node_pause((ccrs_node){action.owner, action.id}), WRONG_KIND, "of the wrong kind (action)");
    FAILS(ccrs_run_stop((ccrs_run){node.owner, node.id}), WRONG_KIND, "of the wrong kind (node)");
    FAILS(ccrs_path_free((ccrs_path){UINT64_MAX, 7}), WRONG_KIND, "(unknown)");
    FAILS(ccrs_node_pause((ccrs_node){node.owner, UINT64_MAX}), STALE_HANDLE, "stale");
    FAILS(ccrs_director_push_scene(stage, node, NULL), WRONG_KIND, "not a scene");

    const ccrs_run run = begin(node, action);
    FAILS(ccrs_action_free(action), STALE_HANDLE, "taken over");
    OK(ccrs_node_remove(node));
    play(1, 0);
    child_of(scene);
    FAILS(ccrs_run_pause(run), STALE_HANDLE, "its run is gone");
    FAILS(ccrs_node_pause(node), STALE_HANDLE, "its node is gone");

    ccrs_stage other;
    OK(ccrs_stage_create(&other));
    FAILS(ccrs_director_push_scene(other, scene, NULL), STALE_HANDLE, "another stage");
    OK(ccrs_node_create(other, &node));
    FAILS(ccrs_node_add_child(scene, node), STALE_HANDLE, "another stage");
    OK(ccrs_stage_free(other));
    FAILS(ccrs_stage_free(other), STALE_HANDLE, "its stage is gone");
    FAILS(ccrs_node_pause(node), STALE_HANDLE, "its node is gone");
}

static void bad_arguments(void) {
    ccrs_action action = slide(), out;
    const ccrs_action before = action;
    const ccrs_node_callbacks unsized = {0};
    FAILS(ccrs_delay_create(1, NULL), NULL_POINTER, "`out` is null");
    FAILS(ccrs_delay_create(-1, &out), BAD_ARGUMENT, "ccrs_delay_create: a time");
    FAILS(ccrs_rotate_by_create(1, NAN, &out), BAD_ARGUMENT, "finite");
    FAILS(ccrs_ease_create(action, 256, &action), BAD_ARGUMENT, "256 is not a ccrs_curve");
    FAILS(ccrs_ease_cubic_bezier_create(action, 2, 0, 1, 1, &action), BAD_ARGUMENT, "from 0 to 1");
    FAILS(ccrs_sequence_create(NULL, 2, &out), NULL_POINTER, "ccrs_sequence_create: `parts` is null");
    FAILS(ccrs_sequence_create(NULL, 0, &out), BAD_ARGUMENT, "at least one");
    FAILS(ccrs_spawn_create(&action, SIZE_MAX, &out), LIMIT, "more than");
    FAILS(ccrs_node_set(node, 99, (ccrs_vec3){0, 0, 0}), BAD_ARGUMENT, "ccrs_property");
    FAILS(ccrs_node_set_name(node, "\xff"), BAD_ARGUMENT, "UTF-8");
    FAILS(ccrs_node_set_callbacks(node, &unsized, NULL, NULL), BAD_ARGUMENT, "sizeof");
    FAILS(ccrs_node_add_child(node, node), BAD_PARENT, "parent");
    FAILS(ccrs_director_pop_scene(stage, &(ccrs_transition){.seconds = 1}), EMPTY_STACK, "too few");
    FAILS(ccrs_director_push_scene(stage, scene, &(ccrs_transition){.style = 99}), BAD_ARGUMENT, "ccrs_style");

    // None of these took the action over.
    EXPECT(memcmp(&action, &before, sizeof action) == 0);
    OK(ccrs_speed_create(action, 2, &action));
    FAILS(ccrs_repeat_create(action, 2, &out), OPEN_ENDED, "no fixed duration");
    OK(ccrs_action_free(action));

    action = slide();
    while (ccrs_repeat_create(action, 1, &action) == CCRS_RESULT_OK) {
    }
    EXPECT(strstr(ccrs_last_error(), "500 deep"));
    OK(ccrs_action_free(action));
}

static void* on_another_thread(void* unused) {
    ccrs_stage own;
    EXPECT(*ccrs_last_error() == 0);
    FAILS(ccrs_stage_tick(stage, 0), STALE_HANDLE, "another thread");
    OK(ccrs_stage_create(&own));
    FAILS(ccrs_node_pause(node), STALE_HANDLE, "another thread");
    OK(ccrs_stage_free(own));
    return unused;
}

static void threads(void) {
    pthread_t thread;
    FAILS(ccrs_stage_tick(stage, -1), BAD_ARGUMENT, "time");
    EXPECT(pthread_create(&thread, NULL, on_another_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    EXPECT(strstr(ccrs_last_error(), "time"));
}

static void user_data_is_freed_once(void) {
    int frees = 0;
    ccrs_action parts[2], copy;
    FAILS(ccrs_call_create(NULL, &frees, count, parts), NULL_POINTER, "`callback` is null");
    FAILS(ccrs_call_create(ignore, &frees, count, NULL), NULL_POINTER, "`out` is null");
    EXPECT(frees == 2);

    OK(ccrs_call_create(ignore, &frees, count, &parts[0]));
    OK(ccrs_action_clone(parts[1] = parts[0], &copy));
    OK(ccrs_sequence_create(parts, 2, &parts[0]));
    OK(ccrs_node_run(node, parts[0], NULL));
    OK(ccrs_action_free(copy));
    EXPECT(frees == 2);
    play(2, 1);
    EXPECT(frees == 3);

    OK(ccrs_call_create(ignore, &frees, count, &copy));
    OK(ccrs_node_run(node, copy, NULL));
    OK(ccrs_node_set_callbacks(node, &(ccrs_node_callbacks){.size = sizeof(ccrs_node_callbacks)}, &frees, count));
    OK(ccrs_stage_free(stage));
    EXPECT(frees == 5);
}

static void use_stale_stage(void* frees) {
    FAILS(ccrs_node_pause(scene), STALE_HANDLE, "stale");
    count(frees);
}

static void free_the_stage(ccrs_node unused, void* user) {
    FAILS(ccrs_stage_tick(stage, 0), BUSY, "inside a callback");
    OK(ccrs_stage_free(stage));
    ignore(unused, user);
}

static void a_callback_may_free_its_stage(void) {
    int frees = 0;
    ccrs_action parts[2] = {{0}, slide()};
    OK(ccrs_call_create(free_the_stage, &frees, use_stale_stage, &parts[0]));
    OK(ccrs_sequence_create(parts, 2, &parts[0]));
    begin(node, parts[0]);
    EXPECT(frees == 1);
}

static void trees(void) {
    const ccrs_node child = child_of(node);
    ccrs_node found[1], parent;
    size_t children = 0;
    bool is_paused = false;
    float scale = 0;
    child_of(node);
    OK(ccrs_node_children(node, found, 1, &children));
    OK(ccrs_node_parent(found[0], &parent));
    EXPECT(children == 2 && found[0].id == child.id && parent.id == node.id);

    begin(child, slide());
    OK(ccrs_node_pause_tree(node));
    play(1, 0.25f);
    EXPECT(x(child) == 0 && !ccrs_node_is_tree_paused(child, &is_paused) && is_paused);
    OK(ccrs_node_resume_tree(node));
    OK(ccrs_node_set_tree_time_scale(node, 0.5f));
    OK(ccrs_node_set_time_scale(child, 4));
    play(1, 0.25f);
    EXPECT(x(child) == 50 && !ccrs_node_time_scale(child, &scale) && scale == 2);
}

static void cancelled(ccrs_stage on, void* user) {
    EXPECT(on.owner == stage.owner);
    count(user);
}

static void one_run(void) {
    int cancels = 0;
    float progress = 0;
    ccrs_action there;
    ccrs_run run = begin(node, slide());
    OK(ccrs_run_on_cancel(run, cancelled, &cancels, NULL));
    OK(ccrs_run_pause(run));
    OK(ccrs_run_seek(run, 0.75f));
    OK(ccrs_run_seek(run, 0.25f));
    play(1, 1);
    EXPECT(x(node) == 25 && !ccrs_run_progress(run, &progress) && progress == 0.25f);
    OK(ccrs_run_finish(run));
    EXPECT(x(node) == 100 && cancels == 0);

    OK(ccrs_move_to_create(1, (ccrs_vec2){7, 0}, &there));
    OK(ccrs_run_retain(run = begin(node, there)));
    play(2, 1);
    FAILS(ccrs_run_seek(run, 0), NOT_RUNNING, "not running");
    OK(ccrs_run_reverse(run, &run));
    play(3, 1);
    EXPECT(x(node) == 100);

    OK(ccrs_run_on_cancel(run = begin(node, slide()), cancelled, &cancels, NULL));
    OK(ccrs_run_stop(run));
    EXPECT(cancels == 1);
}

static float square(float t, void* unused) { return (void)unused, t * t; }

static bool drift(ccrs_node on, float dt, void* seconds) {
    OK(ccrs_node_set(on, CCRS_PROPERTY_POSITION, (ccrs_vec3){x(on) + dt, 0, 0}));
    return (*(float*)seconds -= dt) <= 0;
}

static void motion(void) {
    const ccrs_node css = child_of(scene), own = child_of(scene), cart = child_of(scene), leaf = child_of(scene);
    const ccrs_action_callbacks drifting = {.size = sizeof drifting, .step = drift};
    ccrs_action action;
    ccrs_path path;
    ccrs_spring spring;
    ccrs_vec2 before, after;
    float length = 0, seconds = 2;
    OK(ccrs_ease_cubic_bezier_create(slide(), 0.25f, 0.1f, 0.25f, 1, &action));
    begin(css, action);
    OK(ccrs_ease_with_create(slide(), square, NULL, NULL, &action));
    begin(own, action);
    OK(ccrs_path_create_spline((ccrs_vec2[]){{0, 0}, {10, 0}, {200, 0}}, 3, 1, &path));
    OK(ccrs_path_length(path, &length));
    OK(ccrs_move_along_create(1, path, &action));
    OK(ccrs_path_free(path));
    begin(cart, action);
    FAILS(ccrs_custom_create(1, &drifting, NULL, NULL, &action), NULL_POINTER, "`update` is null");
    OK(ccrs_open_ended_create(&drifting, &seconds, NULL, &action));
    begin(leaf, action);
    play(1, 0.5f);
    EXPECT(near(x(css), 80.24f) && x(own) == 25 && near(x(cart), 100) && near(length, 200));

    OK(ccrs_spring_create(0.5f, 1, &spring));
    OK(ccrs_spring_move_to_create(spring, (ccrs_vec2){100, 0}, &action));
    begin(node, action);
    play(1, 0.125f);
    OK(ccrs_spring_velocity(spring, &before));
    OK(ccrs_spring_retarget(spring, (ccrs_vec2){-40, 0}));
    OK(ccrs_spring_velocity(spring, &after));
    OK(ccrs_spring_free(spring));
    play(40, 0.125f);
    EXPECT(before.x > 0 && after.x == before.x && x(node) == -40 && x(leaf) == 2);
}

static void draw(ccrs_node drawn, const float* transform, void* user) {
    if (drawn.id == node.id) *(float*)user = transform[12];
}

static void scenes_and_inspection(void) {
    const char* text = "";
    ccrs_node menu, stack[2];
    size_t depth = 0;
    float drawn_at = 0;
    OK(ccrs_stage_start_recording(stage));
    OK(ccrs_node_set_name(node, "hero"));
    begin(node, slide());
    play(1, 0.5f);
    EXPECT(!ccrs_stage_draw(stage, draw, &drawn_at) && drawn_at == 50);
    EXPECT(!ccrs_stage_inspect(stage, &text) && strstr(text, "\nhero: MoveBy 1.00s 50%\n"));
    EXPECT(!ccrs_stage_inspect_json(stage, &text) && strstr(text, "\"progress\":0.5"));

    OK(ccrs_scene_create(stage, &menu));
    OK(ccrs_director_push_scene(stage, menu, NULL));
    play(1, 0);
    EXPECT(!ccrs_director_scenes(stage, stack, 2, &depth) && depth == 2 && stack[0].id == scene.id &&
           stack[1].id == menu.id);
    const ccrs_transition own = {.outgoing = slide(), .incoming = slide()};
    OK(ccrs_director_pop_scene(stage, &own));
    FAILS(ccrs_action_free(own.incoming), STALE_HANDLE, "taken over");
    play(3, 0.5f);
    EXPECT(x(menu) == 50);
    play(6, 0.5f);
    EXPECT(!ccrs_director_running_scene(stage, &menu) && menu.id == scene.id);
    EXPECT(!ccrs_stage_stop_recording(stage, &text) && strstr(text, "\"node\":\"hero\"") && strstr(text, "onExit"));
    FAILS(ccrs_stage_stop_recording(stage, &text), NOT_RUNNING, "no recording");
}

static void add_time(ccrs_node of, float dt, void* sum) { *(float*)sum += dt, (void)of; }
static void add_lap(ccrs_node of, uint32_t lap, void* sum) { *(float*)sum += (float)lap, (void)of; }
static void add_hundred(ccrs_node of, void* sum) { *(float*)sum += 100, (void)of; }

static void timers(void) {
    float sum = 0;
    uint64_t timer = 0;
    bool is_on = false;
    OK(ccrs_node_schedule(node, 0.5f, -1, 0, add_time, &sum, NULL, &timer));
    OK(ccrs_node_schedule(node, 0, 0, 1, add_time, &sum, NULL, NULL));
    play(6, 0.25f);
    EXPECT(sum == 2 && !ccrs_node_is_scheduled(node, timer, &is_on) && is_on);
    OK(ccrs_node_unschedule(node, timer));
    play(6, 0.25f);
    EXPECT(sum == 2 && !ccrs_node_is_scheduled(node, timer, &is_on) && !is_on);
    FAILS(ccrs_node_schedule(node, NAN, 0, 0, add_time, &sum, NULL, NULL), BAD_ARGUMENT, "must be finite");
}

static void draw_list(void) {
    ccrs_node sprite, label, layer;
    ccrs_draw_list list;
    int32_t z = 0;
    OK(ccrs_sprite_create(stage, (ccrs_vec2){8, 4}, &sprite));
    OK(ccrs_label_create(stage, "old", "serif", 12, &label));
    OK(ccrs_color_layer_create(stage, (ccrs_rgb){1, 2, 3}, (ccrs_vec2){5, 5}, &layer));
    EXPECT(!ccrs_node_add_child(node, sprite) && !ccrs_node_add_child(node, label) &&
           !ccrs_node_add_child(node, layer));
    EXPECT(!ccrs_node_set_z_order(layer, INT32_MIN + 1) && !ccrs_node_z_order(layer, &z) && z == INT32_MIN + 1);
    EXPECT(!ccrs_label_set_text(label, "new!") && !ccrs_node_set(sprite, CCRS_PROPERTY_FRAME, (ccrs_vec3){7, 0, 0}));
    FAILS(ccrs_label_set_text(sprite, "no"), UNSUPPORTED, "not a label");
    OK(ccrs_stage_draw_list(stage, &list));
    EXPECT(list.count == 3 && list.items[0].content == CCRS_CONTENT_COLOR && list.items[0].color.b == 3);
    EXPECT(list.items[1].frame == 7 && list.items[1].transform[12] == -4 && x(list.items[1].node) == 0);
    EXPECT(list.items[2].text_length == 4 && !strncmp(list.items[2].text, "new!", 4) && list.items[2].font_size == 12);
}

static void tweens(void) {
    ccrs_action parts[2] = {slide(), slide()}, action, late;
    ccrs_run run;
    float sum = 0;
    OK(ccrs_stagger_create(0.5f, parts, 2, &action));
    OK(ccrs_punch_create(0.25f, CCRS_PROPERTY_SCALE, (ccrs_vec3){1, 0, 0}, 1, &late));
    OK(ccrs_at_create(action, 1.75f, late, &action));
    OK(ccrs_repeat_create(action, 2, &action));
    OK(ccrs_node_run(node, action, &run));
    EXPECT(!ccrs_run_on_lap(run, add_lap, &sum, NULL) && !ccrs_run_on_complete(run, add_hundred, &sum, NULL));
    EXPECT(!ccrs_run_set_speed(run, 2) && !ccrs_run_set_unscaled(run, true) && !ccrs_director_set_time_scale(stage, 0));
    play(3, 0.25f);
    EXPECT(near(x(node), 150));
    play(6, 0.25f);
    EXPECT(sum == 103 && near(x(node), 400));
}

int main(int argc, char** argv) {
#define CHECK(name) {#name, name}
    const struct {
        const char* name;
        void (*run)(void);
    } checks[] = {CHECK(bad_handles),
                  CHECK(bad_arguments),
                  CHECK(threads),
                  CHECK(user_data_is_freed_once),
                  CHECK(a_callback_may_free_its_stage),
                  CHECK(trees),
                  CHECK(one_run),
                  CHECK(motion),
                  CHECK(timers),
                  CHECK(draw_list),
                  CHECK(tweens),
                  CHECK(scenes_and_inspection)};
    for (size_t index = 0; index < sizeof checks / sizeof *checks; ++index) {
        if (argc < 2) printf("check %s\n", checks[index].name);
        if (argc < 2 || strcmp(argv[1], checks[index].name) != 0) continue;
        OK(ccrs_stage_create(&stage));
        OK(ccrs_scene_create(stage, &scene));
        OK(ccrs_director_replace_scene(stage, scene, NULL));
        node = child_of(scene);
        play(1, 0);
        checks[index].run();
        ccrs_stage_free(stage);
        printf("%s %s\n", checks[index].name, failures ? "FAILED" : "ok");
    }
    return failures != 0;
}
