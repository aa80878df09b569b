#pragma once

void crypto_declassify(const void *pointer, unsigned long long length);
