// The game with its gameplay in Rust, inside the engine.
#include "../cpp/menus.cpp"
#include "../cpp/play_in_rust.cpp"
#include "session.h"
