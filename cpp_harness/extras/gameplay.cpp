// Gameplay in Rust inside the engine. It links gameplay_crate.rs, and runs in the repository's folder.
// Usage: NAME of a check, or `default|exact|all FIRST COUNT`, which compares random programs with a stage under those
// corrections. WHOLE_TRACE=1 also prints what comes before a difference.
#include <fstream>
#include <stdexcept>
#include <thread>

#include "../scenarios/input.h"
#include "support.h"

// For a game, the library's builder writes such a list.
#define CCRS_CALL_Stage_save_int
#define CCRS_CALL_Stage_save_text
#define CCRS_CALL_Stage_saved_int
#define CCRS_CALL_Stage_saved_text
#define CCRS_CALL_Stage_delete_saved
#define CCRS_CALL_Stage_play_sound
#define CCRS_CALL_Stage_stop_sound
#define CCRS_CALL_Stage_is_sound_playing
#define CCRS_CALL_Stage_read_file
#include "cocos_rs_calls.inl"

using namespace support;

static std::vector<std::string> rustChecks;

extern "C" {
void run_check(size_t index, uint64_t scene);
bool hosts_agree(uint64_t seed);
void game_frame(float dt) { play(1, dt); }
void game_touch(int id, int phase, float x, float y) { input::touch(id, phase, x, y); }
void game_key(int code, bool isDown) { input::key(code, isDown); }
void game_mouse(int type, int button, float x, float y, float scroll) { input::mouse(type, button, x, y, scroll); }
const char* game_log() { return reports().c_str(); }
void game_add_check(const char* name, size_t length) { rustChecks.emplace_back(name, length); }
}

namespace {

struct Walker : Node {
    CREATE_FUNC(Walker)
    void update(float) override { setPositionX(getPositionX() + 1); }
    void setRotation(float degrees) override {
        throws ? throw std::runtime_error("stuck") : Node::setRotation(degrees);
    }
    bool throws = false;
};

Walker* addSpinningWalker() {
    Walker* walker = Walker::create();
    addNode()->addChild(walker);
    EXPECT(ccrs::attachBehaviour(walker, "spinner"));
    walker->scheduleUpdate();
    return walker;
}

void behaviourBesideOwnUpdate() {
    Walker* walker = addSpinningWalker();
    play(3, 0.1f);
    walker->unscheduleUpdate();
    play(1, 0.1f);
    EXPECT(x(walker) == 3 && walker->getRotation() == 4 && has(ccrs::inspect(), "Walker") &&
           has(ccrs::inspect(), ": Rust update"));
    walker->unscheduleAllCallbacks();
    play(1, 0.1f);
    EXPECT(walker->getRotation() == 4);
    EXPECT(!ccrs::attachBehaviour(walker, "spiner") && logged("\"spiner\", only [") &&
           !ccrs::attachBehaviour(nullptr, "spinner"));
}

void eventsBothWays() {
    addSpinningWalker();
    float by = 30, heard = 0;
    EventDispatcher* dispatcher = Director::getInstance()->getEventDispatcher();
    dispatcher->addCustomEventListener("turned",
                                       [&](EventCustom* event) { heard = *static_cast<float*>(event->getUserData()); });
    dispatcher->dispatchCustomEvent("turn", &by);
    EXPECT(heard == 30);
}

// The behaviour starts a task that counts bells, and rings one itself.
void taskHearsWhatCameBeforeItsFirstStep() {
    Node* node = addNode();
    EXPECT(ccrs::attachBehaviour(node, "waiter"));
    director()->getEventDispatcher()->dispatchCustomEvent("bell");
    play(3, 0.1f);
    EXPECT(node->getRotation() == 2);
}

void exceptionPassesThroughABehaviour() {
    Walker* walker = addSpinningWalker();
    walker->throws = true;
    std::string caught;
    try {
        play(1, 0.1f);
    } catch (const std::runtime_error& error) {
        caught = error.what();
    }
    walker->throws = false;
    play(2, 0.1f);
    EXPECT(caught == "stuck" && walker->getRotation() == 2);
}

void deletedNodeGoesStale() {
    Node* node = new Node();
    EXPECT(ccrs::attachBehaviour(node, "spinner"));
    delete node;
    Node* next = addNode();
    play(2, 0.1f);
    EXPECT(next->getRotation() == 0 && !has(ccrs::inspect(), "Rust update"));
}

void scenesByName() {
    Director* director = Director::getInstance();
    ccrs::registerScene("options", [] {
        Scene* scene = Scene::create();
        return scene->setName("options"), scene;
    });
    director->replaceScene(ccrs::createScene("lobby"));
    play(1, 0.1f);
    EXPECT(director->getRunningScene()->getName() == "lobby");
    play(3, 0.1f);
    EXPECT(director->getRunningScene()->getName() == "options" &&
           director->getRunningScene()->getReferenceCount() == 2);
    EXPECT(!ccrs::createScene("nowhere") && logged("no scene is registered as \"nowhere\""));
}

void actionsByName() {
    Node* node = addNode();
    begin(node, Sequence::create(dynamic_cast<ActionInterval*>(ccrs::createAction("nudge")), slide(), nullptr));
    play(1, 1);
    EXPECT(node->getRotation() == 5 && near(x(node), 100) && !ccrs::createAction("nugde"));
}

void keyNumbers() {
    using Key = EventKeyboard::KeyCode;
    const Key keys[] = {Key::KEY_ESCAPE, Key::KEY_LEFT_ARROW, Key::KEY_DOWN_ARROW, Key::KEY_SPACE,
                        Key::KEY_0,      Key::KEY_A,          Key::KEY_ENTER};
    const int numbers[] = {6, 26, 29, 59, 76, 124, 164};
    for (int at = 0; at < 7; ++at) EXPECT(static_cast<int>(keys[at]) == numbers[at]);
}

// A frame without drawing, which needs the thread that has the GL context.
void tick(int frames) {
    while (frames-- > 0)
        director()->getScheduler()->update(0.1f), PoolManager::getInstance()->getCurrentPool()->clear();
}

void gameMovesToAnotherThread() {
    Walker* walker = addSpinningWalker();
    Sprite* sprite = addNode<Sprite>();
    EXPECT(ccrs::attachBehaviour(sprite, "rolling"));
    ccrs::Spring spring(0.2f, 1);
    ccrs_action slide;
    EXPECT(ccrs_move_by_create(0.1f, {5, 0}, &slide) == CCRS_RESULT_OK);
    Node* held = addNode();
    auto* handle = new ccrs::NodeHandle(held);
    tick(1);
    std::thread([&] {
        tick(1);
        Node *nudged = addNode<Node>(), *sprung = addNode<Node>();
        nudged->runAction(ccrs::createAction("nudge")), nudged->runAction(ccrs::adopt(slide));
        sprung->runAction(spring.moveTo(Vec2(7, 0)));
        EXPECT(ccrs::attachBehaviour(addNode<Node>(), "spinner"));
        float by = 100;
        director()->getEventDispatcher()->dispatchCustomEvent("turn", &by);
        tick(20);
        delete handle;
        EXPECT(walker->getRotation() == 122 && nudged->getRotation() == 5 && x(nudged) == 5 && x(sprung) == 7);
        EXPECT(ccrs::attachBehaviour(sprite, "rock") && held->getReferenceCount() == 1 && reports().empty());
    }).join();
}

void strictParents() {
    Sprite* star = Sprite::createWithSpriteFrame(
        (ccrs::attachBehaviour(addNode(), "star"), SpriteFrameCache::getInstance()->getSpriteFrameByName("star.png")));
    Node* batch = SpriteBatchNode::createWithTexture(star->getTexture());
    batch->addChild(star);
    for (Node* parent : std::vector<Node*>{batch, Menu::create(), ParallaxNode::create()}) {
        addNode()->addChild(parent);
        const ssize_t children = parent->getChildrenCount();
        EXPECT(!ccrs::attachBehaviour(parent, "parent") && parent->getChildrenCount() == children);
    }
    EXPECT(!ccrs::attachBehaviour(star, "parent") && !ccrs::attachBehaviour(star, "rolling"));
    EXPECT(ccrs::attachBehaviour(star, "star") && ccrs::attachBehaviour(batch, "star"));
    EXPECT(ccrs::attachBehaviour(star, "rock") &&
           star->getTexture() == static_cast<SpriteBatchNode*>(batch)->getTexture());
    EXPECT(logged("a Menu takes only") && logged("a ParallaxNode") && logged("a node's frame: a sprite in a"));
    play(2);
    EXPECT(!has(ccrs::inspect(), "never added"));
}

void bodyNeedsAWorld() {
    struct Keeper : Node {
        CREATE_FUNC(Keeper)
        Node* getChildByName(const std::string&) const override { return box; }
        RefPtr<Node> box = Node::create();
    };
    Keeper* keeper = addNode<Keeper>();
    Node* body = childOf(keeper->box);
    body->setName("body"), body->setPhysicsBody(PhysicsBody::createCircle(1));
    EXPECT(!ccrs::attachBehaviour(keeper, "adopter") && logged("needs a scene with a physics world"));
}

void unequalPairs() {
    struct Asserting : Node {
        CREATE_FUNC(Asserting)
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
        float getRotation() const override { return EXPECT(_rotationZ_X == _rotationZ_Y), _rotationZ_X; }
        float getScale() const override { return EXPECT(_scaleX == _scaleY), _scaleX; }
#endif
    };
    Node* node = addNode<Asserting>();
    node->setRotationSkewX(3), node->setScaleX(2);
    EXPECT(ccrs::attachBehaviour(node, "reader") && node->getPosition() == Vec2(3, 2));
}

void textsReachCpp() {
    std::string heard;
    director()->getEventDispatcher()->addCustomEventListener(
        "sound", [&](EventCustom* event) { heard += static_cast<const char*>(event->getUserData()); });
    EXPECT(ccrs::attachBehaviour(addNode(), "sounds") && heard == "1.mp32.mp33.mp3");
}

void bitmapFont() {
    char folder[] = "/tmp/font-XXXXXX";
    EXPECT(mkdtemp(folder));
    const std::string font = std::string(folder) + "/a.fnt", page = std::string(folder) + "/star.png";
    std::ofstream(page) << std::ifstream("star.png").rdbuf();
    std::ofstream(font)
        << "info face=\"a\" size=9 padding=0,0,0,0\ncommon lineHeight=1 scaleW=28 scaleH=28 pages=1\n"
           "page id=0 file=\"star.png\"\nchar id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\n";
    Node* node = addNode();
    node->setName(font);
    EXPECT(ccrs::attachBehaviour(node, "signed") && near(node->getChildren().back()->getContentSize().width, 2));
    remove(font.c_str()), remove(page.c_str()), remove(folder);
}

size_t chosen;

int comparePrograms(const std::string& mode, uint64_t first, uint64_t count) {
    ccrs_set_corrections(mode == "default" ? CCRS_CORRECT_DEFAULT : mode == "all" ? CCRS_CORRECT_ALL : 0);
    ccrs_set_log_callback([](const char*, void*) {}, nullptr);
    int differing = 0;
    for (uint64_t seed = first; seed < first + count; ++seed) differing += !hosts_agree(seed);
    printf("%d of %d programs differ\n", differing, static_cast<int>(count));
    return differing != 0;
}

}  // namespace

int scenario_main(int argc, char** argv) {
    if (chdir("examples/starfall/assets") != 0) return perror("examples/starfall/assets"), 2;
    input::findFilesHere();
    if (!ccrs::loadCrate()) return 1;
    if (argc == 4) return comparePrograms(argv[1], std::stoul(argv[2]), std::stoul(argv[3]));
    std::vector<Check> all = {CHECK(behaviourBesideOwnUpdate),
                              CHECK(eventsBothWays),
                              CHECK(taskHearsWhatCameBeforeItsFirstStep),
                              CHECK(exceptionPassesThroughABehaviour),
                              CHECK(deletedNodeGoesStale),
                              CHECK(scenesByName),
                              CHECK(actionsByName),
                              CHECK(keyNumbers),
                              CHECK(gameMovesToAnotherThread),
                              CHECK(strictParents),
                              CHECK(bodyNeedsAWorld),
                              CHECK(unequalPairs),
                              CHECK(textsReachCpp),
                              CHECK(bitmapFont)};
    for (const std::string& name : rustChecks) {
        if (argc > 1 && name == argv[1]) chosen = static_cast<size_t>(&name - rustChecks.data());
        all.push_back(
            {name.c_str(), [] { run_check(chosen, ccrs::NodeHandle(Director::getInstance()->getRunningScene()).id); }});
    }
    return runLogged(argc, argv, all);
}
