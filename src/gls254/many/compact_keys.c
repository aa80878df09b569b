#include "many.h"

DEFINE_MANY_KEY_BODIES(compact, 32)
