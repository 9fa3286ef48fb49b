// The widgets, of which the stand-in has a few.
#pragma once

#include "ui/UILayout.h"
#include "ui/UILoadingBar.h"
#include "ui/UIScrollView.h"
#include "ui/UIWidget.h"
#include "ui/rendered_widgets.h"
