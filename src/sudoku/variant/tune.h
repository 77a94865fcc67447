#pragma once
#ifdef PROF
#define STAGE HWY_NOINLINE
#else
#define STAGE HWY_INLINE
#endif
#ifdef TUNE
extern int gTune[64];
#define P(index, value) (gTune[index] >= 0 ? gTune[index] : (value))
#else
#define P(index, value) (value)
#endif
