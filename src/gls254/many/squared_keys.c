#include "many.h"

DEFINE_MANY_KEY_BODIES(squared, 64)
