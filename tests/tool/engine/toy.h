#define CCLOG(...)
#define LARGEST 1000
inline float clamp(float x) { return x < LARGEST ? x : LARGEST; }
