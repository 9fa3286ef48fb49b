// The stand-in declares the class beside its dispatcher.
#pragma once

#include "base/CCEventDispatcher.h"
