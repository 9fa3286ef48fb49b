#include "2d/CCTweenFunction.h"

#include "CCTweenFunction.inl"
