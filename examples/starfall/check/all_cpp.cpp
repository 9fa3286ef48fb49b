// The game all in C++.
#include "../cpp/menus.cpp"
#include "../cpp/play.cpp"
#include "session.h"
