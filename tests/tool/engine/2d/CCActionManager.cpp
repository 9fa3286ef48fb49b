#include "2d/CCActionManager.h"

typedef struct List { int n; } Table;

void ActionManager::update(float seconds) { static_cast<Table*>(_targets)->stepAll(seconds); }
