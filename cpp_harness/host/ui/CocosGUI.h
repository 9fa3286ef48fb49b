// The widgets, of which the stand-in has three.
#pragma once

#include "ui/UILoadingBar.h"
#include "ui/UIScrollView.h"
#include "ui/UIWidget.h"
