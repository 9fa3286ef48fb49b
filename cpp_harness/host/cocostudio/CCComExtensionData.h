// The engine has editor-support/ on its include path.
#pragma once

#include "editor-support/cocostudio/CCComExtensionData.h"
