// The stand-in declares the class beside its touches.
#pragma once

#include "base/CCTouch.h"
