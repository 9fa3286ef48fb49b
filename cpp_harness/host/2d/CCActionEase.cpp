#include "2d/CCActionEase.h"

#include "CCActionEase.inl"
