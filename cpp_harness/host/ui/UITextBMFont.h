#pragma once

#include "ui/rendered_widgets.h"
