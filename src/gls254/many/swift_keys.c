#include "many.h"

DEFINE_MANY_KEY_BODIES(swift, 64)
