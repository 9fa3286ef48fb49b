#include "2d/CCActionTween.h"

#include "2d/CCNode.h"

#include "CCActionTween.inl"
