// The square spiral, from headers alone.
//
//   13 12 11 10 25
//   14  3  2  9 24      point_of(10)        is {1, 2}
//   15  4  1  8 23      number_of({-2, 1})  is 14
//   16  5  6  7 22      for (Point cell : Walk{around(5, 3)}) ...
//   17 18 19 20 21
//
// All of it works with exceptions off and from any number of threads. Only a NearestWalk's iterator
// allocates. A cell or a number that does not fit is reported, never wrapped.
#pragma once

// <windows.h> defines these as macros, which would break the standard headers below as well as ours.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include "sagui/spiral/batch.hpp"  // points_of, numbers_of
#include "sagui/spiral/kata.hpp"   // position_of, cell_at
#include "sagui/spiral/map.hpp"    // Spiral, point_of, number_of
#include "sagui/spiral/walk.hpp"   // Walk, around, centered_on

#if defined(__SIZEOF_INT128__)            // squared distances need 128 bits
#include "sagui/spiral/area_walk.hpp"     // Disc, Area, AreaWalk, entering
#include "sagui/spiral/nearest_walk.hpp"  // NearestWalk
#endif

#pragma pop_macro("max")
#pragma pop_macro("min")
