#include "2d/CCActionManager.h"

#include "2d/CCNode.h"

#include "CCActionManager.inl"
