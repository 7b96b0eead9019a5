#include <popcntintrin.h>
