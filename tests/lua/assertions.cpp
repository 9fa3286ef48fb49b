// A failed CCASSERT under a call from Lua is a Lua error, and leaves the tree and the manager as an exception would.
#include "lua_stack.h"
// The rest comes after that, as in the engine's file.
#include <list>

#include "../../cpp_harness/scenarios/checks.h"

extern "C" {
#include "lauxlib.h"
#include "lualib.h"
}

namespace {

lua_State* const state = luaL_newstate();

// Raises an assertion's message in Lua, as the engine's does.
class LuaEngine : public cocos2d::ScriptEngineProtocol {
    cocos2d::ccScriptType getScriptType() override { return cocos2d::kScriptTypeLua; }
    int sendEvent(cocos2d::ScriptEvent*) override { return 0; }
    int executeScriptFile(const char*) override { return 0; }
    int executeGlobalFunction(const char*) override { return 0; }
    bool parseConfig(ConfigType, const std::string&) override { return false; }
    int executeString(const char* code) override { return luaL_loadstring(state, code) || lua_pcall(state, 0, 0, 0); }
    bool handleAssert(const char* message) override { return lua_pushstring(state, message), lua_error(state); }
};

lua_State* startLua() {
    cocos2d::ScriptEngineManager::getInstance()->setScriptEngine(new LuaEngine);
    return luaL_openlibs(state), state;
}

using namespace checks;

lua_State* L;
std::vector<std::function<void()>> calls;

// Has Lua make the call, and gives the error that Lua has seen.
std::string errorOf(std::function<void()> call) {
    calls.push_back(call);
    const lua_CFunction callLatest = [](lua_State*) { return calls.back()(), 0; };
    lua_register(L, "call", callLatest);
    ScriptEngineManager::getInstance()->getScriptEngine()->executeString("failure = select(2, pcall(call)) or ''");
    calls.pop_back();
    lua_getglobal(L, "failure");
    const std::string failure = lua_tostring(L, -1);
    return lua_pop(L, 1), failure;
}

bool fails(std::function<void()> call) { return errorOf(call).find("on purpose") != std::string::npos; }
void fail() { CCASSERT(false, "on purpose"); }

// Runs its function once.
void once(std::function<void()>& function) {
    static std::list<std::function<void()>> used;
    used.push_back(std::move(function)), function = nullptr;
    if (used.back()) used.back()();
}

int alive;

struct Fragile : Node {
    CREATE_FUNC(Fragile);
    std::function<void()> entering, exiting, dying;
    Fragile() { ++alive; }
    ~Fragile() override { --alive, once(dying); }
    void onEnter() override { Node::onEnter(), once(entering); }
    void onExit() override { once(exiting), Node::onExit(); }
};

struct FragileAction : DelayTime {
    void startWithTarget(Node* target) override { DelayTime::startWithTarget(target), fail(); }
};

void expectRemoved(Node* node) {
    play(1);
    node->removeFromParent();
    EXPECT(alive == 0);
    EXPECT(director()->getRunningScene()->getChildByTag(1) == nullptr);
    expectStillWorks();
}

Fragile* addFragile() {
    Fragile* node = addNode<Fragile>();
    return node->setTag(1), play(1), node;
}

void whileEntering() {
    Fragile* node = Fragile::create();
    node->entering = fail;
    EXPECT(fails([=] { director()->getRunningScene()->addChild(node, 0, 1); }));
    expectRemoved(node);
}

void whileExiting() {
    Fragile *parent = addFragile(), *child = Fragile::create();
    parent->addChild(child);
    child->exiting = fail;
    EXPECT(fails([=] { parent->removeFromParent(); }));
    expectRemoved(parent);
}

void whileSearching() {
    Fragile* parent = addFragile();
    parent->addChild(Fragile::create(), 0, "child");
    EXPECT(fails([=] { parent->enumerateChildren("child", [](Node*) { return fail(), false; }); }));
    expectRemoved(parent);
}

void inADestructor() {
    Fragile* node = addFragile();
    node->dying = fail;
    EXPECT(fails([=] { node->removeFromParent(); }));
    expectRemoved(addFragile());
}

void whileStartingAnAction() {
    Fragile* node = addFragile();
    const unsigned references = node->getActionManager()->getReferenceCount();
    RefPtr<FragileAction> action = new FragileAction;
    action->release(), action->initWithDuration(1);
    EXPECT(fails([&] { node->runAction(action); }));
    EXPECT(node->getActionManager()->getReferenceCount() == references);
    expectRemoved(node);
}

// The nearest `pcall` gets the error, and the call around that goes on.
void inAnInnerScript() {
    Fragile *outer = addFragile(), *inner = Fragile::create();
    inner->entering = fail;
    int errors = 0;
    outer->exiting = [&] { errors += fails(fail) + fails([=] { outer->addChild(inner); }); };
    EXPECT(errorOf([=] { outer->removeFromParent(); }).empty());
    EXPECT(errors == 2);
    expectRemoved(addFragile());
}

}  // namespace

int scenario_main(int, char**) {
    L = startLua();
    calls.reserve(8);
    for (auto check :
         {whileEntering, whileExiting, whileSearching, inADestructor, whileStartingAnAction, inAnInnerScript})
        check();
    return failures() ? 1 : (puts("passed"), 0);
}
