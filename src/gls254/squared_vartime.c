#define VARIANT(name) TARGET(name##_vartime)
#include "squared.h"
