// Runs the checks of this folder's crate on a real engine, from examples/starfall/assets.
#include "../../scenarios/input.h"
#include "../../scenarios/releases.h"
#include "cocos_rs_bridge.h"
#include "real_engine.h"

static std::string logged;

void playFrame(float dt) { trace::runFrame(dt); }
void sendTouch(int phase, float x, float y) { input::touch(1, phase, x, y); }
const std::string& wholeLog() { return logged; }

Hero* Hero::create(int health) {
    if (health <= 0) return nullptr;
    Hero* hero = new Hero();
    hero->_health = static_cast<float>(health);
    return hero->autorelease(), hero;
}

void Hero::rob(ccrs::RustNode victim) {
    const Loot loot = lootOf(victim);
    setName(std::string(loot.name));
    Bank::getInstance()->deposit(loot.coins);
}

int scenario_main(int, char**) {
    input::findFilesHere();
    ccrs_set_log_callback([](const char* line, void*) { (logged += line) += '\n'; }, nullptr);
    const bool hasPassed = ccrs::loadCrate();
    puts(hasPassed ? "passed" : logged.c_str());
    return !hasPassed;
}
