// The square spiral, from headers alone.
//
//   13 12 11 10 25
//   14  3  2  9 24      point_of(10)        is {1, 2}
//   15  4  1  8 23      number_of({-2, 1})  is 14
//   16  5  6  7 22      for (Point cell : Walk{around(5, 3)}) ...
//   17 18 19 20 21
//
// Nothing here throws, allocates or keeps state, so all of it works with exceptions off and from any
// number of threads. A result that does not fit is reported, never wrapped.
#pragma once

#include "sagui/spiral/batch.hpp"  // points_of, numbers_of
#include "sagui/spiral/kata.hpp"   // position_of, cell_at
#include "sagui/spiral/map.hpp"    // Spiral, point_of, number_of
#include "sagui/spiral/walk.hpp"   // Walk, around
