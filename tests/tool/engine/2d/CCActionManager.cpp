void ActionManager::update(float seconds) { _targets->stepAll(seconds); }
