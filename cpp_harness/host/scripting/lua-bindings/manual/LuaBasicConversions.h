// The Lua class of each C++ class that the bindings know, by its name in `typeid`.
#pragma once

#include <string>
#include <unordered_map>

extern std::unordered_map<std::string, std::string> g_luaType;
