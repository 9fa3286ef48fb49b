// The files that end in a part of the adapter, as one translation unit.
#include "described.inl"

#include "kept/manager.cpp"
#include "kept/patched.cpp"
#include "kept/scheduler.cpp"
#include "kept/wrappers.cpp"
