#include "../../src/whole/gharial.c"
