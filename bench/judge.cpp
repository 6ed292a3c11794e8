// The baseline for the spiral kata, as a good contestant would write it: scanf, the O(1) formula, printf.
#include <cmath>
#include <cstdio>

int main() {
  long long size = 0;
  long long cell = 0;
  while (std::scanf("%lld %lld", &size, &cell) == 2 && size != 0) {
    auto side = static_cast<long long>(std::sqrt(static_cast<double>(cell)));
    while (side * side < cell || side % 2 == 0) ++side;

    // Go back from the ring's last cell, its upper right corner.
    const long long ring = side / 2;
    const long long back = side * side - cell;
    long long x = ring;
    long long y = ring;
    if (back <= 2 * ring) {
      y = ring - back;
    } else if (back <= 4 * ring) {
      x = 3 * ring - back;
      y = -ring;
    } else if (back <= 6 * ring) {
      x = -ring;
      y = back - 5 * ring;
    } else {
      x = back - 7 * ring;
    }
    std::printf("Line = %lld, column = %lld.\n", y + size / 2 + 1, x + size / 2 + 1);
  }
}
