// Draws curves on axes, as SVG.
#pragma once

#include <string>
#include <vector>

#include "sagui/number.hpp"
#include "sagui/stream.hpp"

namespace sagui::render {

struct Point {
  double x;
  double y;  ///< NaN is a gap in a curve.
};

struct Span {
  double from;
  double to;

  [[nodiscard]] double size() const { return to - from; }
};

struct Chart {
  struct Mark {
    Point at;
    std::string label;
    bool is_filled;
  };
  struct Panel {
    Span across;
    Span up = {};
    std::vector<std::vector<Point>> curves = {};
    std::vector<Span> bands = {};
    std::vector<Mark> marks = {};
  };

  std::string title = {};
  std::vector<std::string> names = {};  ///< Of the one or two curves.
  std::string across_name;
  DecimalMark decimal;
  bool across_in_percent;
  std::vector<Panel> panels = {};  ///< Side by side.
};

void write_svg(const Writer& writer, const Chart& chart);

}  // namespace sagui::render
