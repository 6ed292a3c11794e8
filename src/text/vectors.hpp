// What the library's kernels include first.
#pragma once

#include <algorithm>
#include <array>

#include "sagui/vectors.hpp"
#include "text/bytes.hpp"

#if SAGUI_X86
#include <immintrin.h>
#endif

#define SAGUI_KERNEL "text/bytes_kernel.hpp"
#include "sagui/vectors/each_set.hpp"
