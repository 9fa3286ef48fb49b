// The probe's dealings with cocos-rs: it tells which corrections are on and were applied, and lets the tool choose
// others for a replay.
#include <cstdio>
#include <cstdlib>

#include "probe.h"

#ifdef CCRS_PROBE_ATTACHED

#include "ccrs_config.h"
#include "ccrs_engine.h"
#include "cocos_rs.h"

using ccrs_adapter::Calls;
using ccrs_adapter::Profile;

namespace {

// The set that a replay has where the game chooses `corrections`.
uint32_t steered(uint32_t corrections) {
    const char* const choice = getenv("COCOS_RS_PROBE_CORRECTIONS");
    unsigned off = 0, on = 0;
    if (ccrs_probe::mode() != ccrs_probe::Mode::Replay || !choice || sscanf(choice, "%u %u", &off, &on) != 2)
        return corrections;
    return (corrections & ~off) | on;
}

}  // namespace

extern "C" {

void __real_ccrs_engine_attach(const Calls* calls, Profile profile, uint32_t corrections, uint32_t possible);
void __real_ccrs_set_corrections(uint32_t corrections);

void __wrap_ccrs_engine_attach(const Calls* calls, Profile profile, uint32_t corrections, uint32_t possible) {
    __real_ccrs_engine_attach(calls, profile, steered(corrections), possible);
}

void __wrap_ccrs_set_corrections(uint32_t corrections) { __real_ccrs_set_corrections(steered(corrections)); }
}

namespace ccrs_probe {

std::string describeLibrary() { return std::string(ccrs_version()) + "\n" CCRS_MOVED_UNITS "\n"; }

// A game can also choose through its stage, inside the library, where the linker wraps nothing.
void steerCorrections() {
    const uint32_t now = ccrs_get_corrections();
    if (steered(now) != now) __real_ccrs_set_corrections(steered(now));
}

std::string takeCorrections() {
    std::string masks;
    append(masks, ccrs_get_corrections());
    append(masks, ccrs_adapter::ccrs_engine_take_applied_for_probe());
    return masks;
}

}  // namespace ccrs_probe

#else

namespace ccrs_probe {

std::string describeLibrary() { return "\n\n"; }
void steerCorrections() {}
std::string takeCorrections() { return std::string(2 * sizeof(uint32_t), '\0'); }

}  // namespace ccrs_probe

#endif
