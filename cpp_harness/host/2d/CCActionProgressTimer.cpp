#include "2d/CCActionProgressTimer.h"

#include "2d/CCProgressTimer.h"

#include "CCActionProgressTimer.inl"
