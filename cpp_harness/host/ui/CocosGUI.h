// The widgets, of which the stand-in has two.
#pragma once

#include "ui/UILoadingBar.h"
#include "ui/UIScrollView.h"
