#include "2d/CCAction.h"

Action::~Action() { note("gone"); }
void Action::stop() { note("stopped"); }
