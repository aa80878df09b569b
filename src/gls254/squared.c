#define VARIANT(name) TARGET(name)
#include "squared.h"
