// The widgets, of which the stand-in has one.
#pragma once

#include "ui/UILoadingBar.h"
