// Generated from description/ by scripts/generate. Do not edit.
#ifndef CCRS_DEFAULT_CORRECTIONS
#define CCRS_DEFAULT_CORRECTIONS CCRS_CORRECT_DEFAULT
#endif
