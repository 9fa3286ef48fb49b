// The engine's build switches, with its defaults. STANDIN_V3 selects 3.17.2 in place of 4.0.
#pragma once

#ifndef STANDIN_V3
#define STANDIN_V3 0
#endif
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
#ifndef CC_CONSTRUCTOR_ACCESS
#define CC_CONSTRUCTOR_ACCESS public
#endif

#include "base/release.h"
