void ProgressTo::update(float) { fill<Timer>(1); }
void ProgressFromTo::update(float) { fill<Timer>(2); }
