// Scene switching as script bindings see it, the transitions' other overloads, and ending and restarting.
#include <unistd.h>

#include "script_engine.h"
#include "traced_scenes.h"

namespace {

std::string nameOf(Ref* object) {
    if (auto scene = dynamic_cast<TracedScene*>(object)) return scene->label;
    if (auto action = dynamic_cast<FiniteTimeAction*>(object)) return "action of " + numbers({action->getDuration()});
    if (dynamic_cast<TransitionScene*>(object)) return "transition";
    return dynamic_cast<Director*>(object) ? "director" : "";
}

void scripted() {
    ScriptEngine::install(rng().chance(50) ? kScriptTypeLua : kScriptTypeJavascript, nameOf);
    wander(50, false);
}

template <class Flip>
Scene* flip(float seconds, Scene* scene) {
    return Flip::create(seconds, scene,
                        rng().chance(50) ? Flip::Orientation::LEFT_OVER : Flip::Orientation::RIGHT_OVER);
}

Scene* tintedFade(float seconds, Scene* scene) { return TransitionFade::create(seconds, scene, Color3B(10, 20, 30)); }

// A built-in transition with the parts that a subclass may replace.
template <class Base>
class Custom : public Base {
public:
    static Scene* make(float seconds, Scene* scene) {
        Custom* transition = new Custom();
        transition->initWithDuration(seconds, scene);
        transition->autorelease();
        return transition;
    }
    ActionInterval* action() override {
        line("action, incoming on top %d", this->_isInSceneOnTop);
        return Base::action();
    }
    ActionInterval* easeActionWithAction(ActionInterval* inner) override { return EaseBounceOut::create(inner); }
    void initScenes() override {
        Base::initScenes();
        this->_inScene->setRotation(5);
    }
};

// A flip shows in the scene's transform alone.
void variants() {
    Scene* (*const kinds[])(float, Scene*) = {
        flip<TransitionFlipX>,
        flip<TransitionFlipY>,
        flip<TransitionFlipAngular>,
        flip<TransitionZoomFlipX>,
        flip<TransitionZoomFlipY>,
        flip<TransitionZoomFlipAngular>,
        tintedFade,
        Custom<TransitionMoveInT>::make,
        Custom<TransitionSlideInR>::make,
    };
    start();
    Vector<Scene*> shown;
    shown.pushBack(director()->getRunningScene());
    shown.pushBack(newScene());
    director()->replaceScene(kinds[current().number % 9](static_cast<float>(rng().between(5, 25)) / 100, shown.back()));
    for (int frames = 0; frames < 22; ++frames) {
        play(1);
        for (Scene* scene : shown) {
            const float* m = scene->getNodeToParentTransform().m;
            line("tilt %ld %ld", lroundf(m[2] * 1000), lroundf(m[6] * 1000));
        }
        for (Node* child : director()->getRunningScene()->getChildren())
            if (dynamic_cast<LayerColor*>(child)) line("veil %d %d", child->getColor().g, child->getOpacity());
    }
}

// Says which scene the Director names as running, in each call that it gets.
struct Observer : Scene {
    CREATE_FUNC(Observer);
    void note(const char* call) {
        line("%s, is running %d, in transition %d", call, director()->getRunningScene() == this, inTransition());
    }
    void onEnter() override { note("onEnter"), Scene::onEnter(); }
    void onExit() override { note("onExit"), Scene::onExit(); }
    void cleanup() override { note("cleanup"), Scene::cleanup(); }
};

void observed() {
    director()->replaceScene(Observer::create());
    play(2);
    Scene* next = Observer::create();
    if (current().number & 1) next = TransitionFade::create(0.05f, next);
    current().number & 2 ? director()->pushScene(next) : director()->replaceScene(next);
    play(10);
}

// A few scenes on the stack, and perhaps a transition half played.
void reachAnyMoment() {
    ScriptEngine::install(kScriptTypeLua, nameOf);
#if RELEASE_FROM(11, 0)
    director()->getEventDispatcher()->addCustomEventListener(Director::EVENT_RESET,
                                                             [](EventCustom*) { line("reset"); });
#endif
    start();
    for (int count = rng().below(4); count > 0; --count) {
        director()->pushScene(newScene());
        play(1);
    }
    if (rng().chance(40)) director()->replaceScene(through(rng().below(kTransitionKinds), newScene()));
    play(rng().below(4));
}

void ending() {
    reachAnyMoment();
    rng().chance(50) ? director()->end() : director()->popToSceneStackLevel(0);
    runFrame(1.0f / 60);
}

void restarting() {
    reachAnyMoment();
    director()->restart();
    play(1);
    Scene* first = newScene();
    if (rng().chance(50)) first = through(rng().below(kTransitionKinds), first);
    rng().chance(50) ? director()->runWithScene(first) : director()->replaceScene(first);
    play(20);
}

// What is left of an engine that has been reset is no ground for another case, so each gets a process of its own.
int runAlone(int argc, char** argv) {
    std::string one = "1", next = std::to_string(atoi(argv[2]) + 1), left = std::to_string(atoi(argv[3]) - 1);
    argv[3] = &one[0];
    runSuites(argc, argv, {{"ending", ending}, {"restarting", restarting}}, [] {});
    if (atoi(left.c_str()) <= 0) return 0;
    argv[2] = &next[0];
    argv[3] = &left[0];
    execv(argv[0], argv);
    perror(argv[0]);
    return 2;
}

}  // namespace

int scenario_main(int argc, char** argv) {
    tidyUp();
    if (argc >= 4 && (!strcmp(argv[1], "ending") || !strcmp(argv[1], "restarting"))) return runAlone(argc, argv);
    return runSuites(argc, argv,
                     {{"scripted", scripted},
                      {"variants", variants},
                      {"observed", observed},
                      {"ending", ending},
                      {"restarting", restarting}},
                     [] {
                         ScriptEngine::install(kScriptTypeNone, nameOf);
                         tidyUp();
                     });
}
