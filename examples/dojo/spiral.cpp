// A solution to the spiral kata that passes the statement's examples and is wrong. See docs/dojo.md.
#include <algorithm>
#include <cmath>
#include <cstdio>

int main() {
  unsigned size = 0;
  unsigned cell = 0;
  while (std::scanf("%u %u", &size, &cell) == 2 && size != 0) {
    // A ring ends on an odd square, in its top right corner. From there, go back: down, left, up and right.
    const long long side = static_cast<long long>(std::ceil(std::sqrt(cell))) | 1;
    const long long back = side * side - cell;
    const auto along = [&](int leg) { return std::clamp(back - leg * (side - 1), 0LL, side - 1); };
    const long long corner = size / 2 + 1 + side / 2;
    std::printf("Line = %lld, column = %lld.\n", corner - along(0) + along(2), corner - along(1) + along(3));
  }
}
