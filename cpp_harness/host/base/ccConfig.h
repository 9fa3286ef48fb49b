// The engine's build switches, with its defaults.
#pragma once

#ifndef CC_ENABLE_STACKABLE_ACTIONS
#define CC_ENABLE_STACKABLE_ACTIONS 1
#endif
#ifndef CC_USE_PHYSICS
#define CC_USE_PHYSICS 1
#endif
#ifndef CC_ENABLE_SCRIPT_BINDING
#define CC_ENABLE_SCRIPT_BINDING 1
#endif
#ifndef CC_ENABLE_GC_FOR_NATIVE_OBJECTS
#define CC_ENABLE_GC_FOR_NATIVE_OBJECTS 0
#endif
#define CC_USE_CULLING 1
#define CC_SPRITE_DEBUG_DRAW 0
#ifndef CC_CONSTRUCTOR_ACCESS
#define CC_CONSTRUCTOR_ACCESS public
#endif

// -DSTANDIN_V3=1 is short for the last release of version 3.
#if STANDIN_V3
#define STANDIN_RELEASE STANDIN_3_17_2
#endif
#undef STANDIN_V3
#define STANDIN_V3 (STANDIN_VERSION < 0x00040000)

#include "base/release.h"
