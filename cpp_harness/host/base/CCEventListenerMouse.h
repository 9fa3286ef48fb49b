// The stand-in declares the class beside its event.
#pragma once

#include "base/CCEventMouse.h"
