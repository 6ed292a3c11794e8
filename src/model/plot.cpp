#include "model/plot.hpp"

#include <cmath>

#include "render/chart.hpp"
#include "render/expression.hpp"
#include "text/format.hpp"

namespace sagui::model {
namespace {

using render::Chart;
using render::Point;
using render::Span;

constexpr double none = std::numeric_limits<double>::quiet_NaN();

/// One output of a program, as a function of its input.
class Curve {
 public:
  Curve(const program::Program& program, std::size_t output)
      : program_{slice(program, std::span{program.outputs}.subspan(output, 1), program.inputs)} {}

  [[nodiscard]] double at(const Real& x) const {
    const auto frame = program::evaluate(program_, x);
    const program::Value& value = frame[program_.outputs[0]];
    return value.fault() == nullptr ? value.real().to_double() : none;
  }

  /// The value is exact, at a short decimal, because that keeps its powers short.
  [[nodiscard]] Point near(double x, double tolerance) const {
    const Number scale =
        number::scale_for_places(static_cast<int>(std::ceil(-std::log10(std::max(tolerance, 1e-300)))));
    const Number short_x =
        number::rounded(Number::from_double(x) * scale, number::Rounding::half_away) / scale;
    return {short_x.to_double(), at(short_x)};
  }

  [[nodiscard]] std::vector<Point> on_a_grid(Span across) const {
    constexpr int intervals = 240;
    std::vector<Point> points;
    for (int index = 0; index <= intervals; ++index)
      points.push_back(near(across.from + across.size() * index / intervals, across.size() / 5000));
    return points;
  }

  /// Halves each steep part. A part that stays steep is a pole or a jump, and becomes a gap.
  [[nodiscard]] std::vector<Point> refined(const std::vector<Point>& grid, Span up) const {
    std::vector<Point> points{grid[0]};
    int budget = 3000;
    for (const Point& next : std::span{grid}.subspan(1)) refine(points, next, up, 11, budget);
    return points;
  }

 private:
  void refine(std::vector<Point>& points, Point to, Span up, int depth, int& budget) const {
    const Point from = points.back();
    const auto shown = [up](double y) { return std::clamp(y, up.from, up.to); };
    const bool is_steep =
        std::isnan(from.y) != std::isnan(to.y) || std::abs(shown(to.y) - shown(from.y)) > up.size() / 100;
    if (is_steep && depth > 0 && to.x > from.x && --budget > 0) {
      refine(points, near((from.x + to.x) / 2, (to.x - from.x) / 10), up, depth - 1, budget);
      return refine(points, to, up, depth - 1, budget);
    }
    if (is_steep && (depth == 0 || std::abs(shown(to.y) - shown(from.y)) > up.size() / 2))
      points.push_back({to.x, none});
    points.push_back(to);
  }

  program::Program program_;
};

/// The ends of the solutions, ascending.
std::vector<const Real*> ends_of(const Solutions& solutions) {
  std::vector<const Real*> ends;
  for (const Interval& piece : solutions.pieces) {
    if (piece.from) ends.push_back(&*piece.from);
    if (piece.to && !piece.is_point()) ends.push_back(&*piece.to);
  }
  std::erase_if(ends, [](const Real* end) { return !(std::abs(end->to_double()) < 1e300); });
  return ends;
}

/// One range, or two where some places are so much further out that one would hide the rest, as a loan's
/// meaningless rate would.
std::vector<Span> ranges_for(std::vector<double> places, const SolveOptions& options) {
  const double min = options.min ? options.min->to_double() : -HUGE_VAL;
  const double max = options.max ? options.max->to_double() : HUGE_VAL;
  if (max - min < 1e300 && max - min > 1e-9 * std::abs(max)) return {{min, max}};
  if (places.empty()) places.push_back(std::clamp(0.0, std::min(min, 1e300), std::max(max, -1e300)));
  std::ranges::sort(places, {}, [](double place) { return std::abs(place); });
  const auto gap = std::ranges::adjacent_find(
      places, [](double a, double b) { return a != 0 && std::abs(b) > 50 * std::abs(a); });
  const auto split = gap == places.end() ? gap : gap + 1;
  std::vector<Span> ranges;
  for (const std::span<double> group : {std::span{places.begin(), split}, std::span{split, places.end()}}) {
    if (group.empty()) continue;
    const auto [low, high] = std::ranges::minmax(group);
    const double size = std::max(std::abs(low), std::abs(high));
    const bool is_far = group.data() != places.data();
    const double margin = size < 1e-280 ? 5 : std::max((high - low) * 0.35, size * (is_far ? 0.004 : 0.45));
    ranges.push_back(min < max ? Span{std::max(min, low - margin), std::min(max, high + margin)}
                               : Span{low - margin, high + margin});
  }
  std::ranges::sort(ranges, {}, &Span::from);
  return ranges;
}

/// Holds the marks and the bulk of each curve. What shoots far beyond that, as at a pole, is cut off.
Span height_for(const Chart::Panel& panel) {
  Span up{HUGE_VAL, -HUGE_VAL};
  const auto take = [&up](double y) { up = {std::min(up.from, y), std::max(up.to, y)}; };
  for (const Chart::Mark& mark : panel.marks) take(mark.at.y);
  std::vector<double> all;
  for (const std::vector<Point>& curve : panel.curves) {
    std::vector<double> heights;
    for (const Point& point : curve) {
      if (std::abs(point.y) < 1e300) heights.push_back(point.y);
    }
    if (heights.empty()) continue;
    std::ranges::sort(heights);
    take(heights[heights.size() / 6]);
    take(heights[heights.size() * 5 / 6]);
    all.append_range(heights);
  }
  if (!(up.from <= up.to)) return {-1, 1};
  const Span bulk = up;
  for (const double y : all)
    take(bulk.size() > 0 ? std::clamp(y, bulk.from - bulk.size(), bulk.to + bulk.size()) : y);
  const double margin =
      up.size() > 1e-9 * std::abs(up.to) ? up.size() * 0.08 : std::max(1.0, std::abs(up.to) / 10);
  return {up.from - margin, up.to + margin};
}

Chart::Panel panel_for(Span across, std::span<const Curve> curves, const Solutions& solutions,
                       const Style& style) {
  Chart::Panel panel{across};
  for (const Real* const end : ends_of(solutions)) {
    const double x = end->to_double();
    if (x < across.from || x > across.to) continue;
    // At a jump, the curve's own value may be hard to settle, or be missing.
    const Curve& curve = curves.back();
    const double y = solutions.optimum            ? solutions.optimum->to_double()
                     : end->rational() != nullptr ? curve.at(*end)
                                                  : curve.near(x, across.size() / 1e7).y;
    const bool is_included = std::ranges::any_of(solutions.pieces, [&](const Interval& piece) {
      return algebra::contains(algebra::set_of(piece), *end);
    });
    if (std::abs(y) < 1e300)
      panel.marks.push_back({{x, y}, render::show_decimal(*end, style).text(), is_included});
  }
  for (const Interval& piece : solutions.pieces) {
    const Span band{piece.from ? std::max(across.from, piece.from->to_double()) : across.from,
                    piece.to ? std::min(across.to, piece.to->to_double()) : across.to};
    if (band.size() > 0) panel.bands.push_back(band);
  }
  for (const Curve& curve : curves) panel.curves.push_back(curve.on_a_grid(across));
  panel.up = height_for(panel);
  for (std::size_t index = 0; index < curves.size(); ++index)
    panel.curves[index] = curves[index].refined(panel.curves[index], panel.up);
  return panel;
}

}  // namespace

void write_plot(const Writer& writer, const Goal& goal, const Solutions& solutions, const Style& style) {
  Chart chart{.across_name = solutions.unknown, .decimal = style.decimal, .across_in_percent = style.percent};
  std::vector<Curve> curves;
  if (goal.objective) {
    curves.emplace_back(*goal.objective, 0);
    chart.names = {render::clipped(solutions.objective, 50)};
    chart.title =
        text::format("The {} of {}", goal.options.maximize.empty() ? "minimum" : "maximum", chart.names[0]);
    if (solutions.optimum)
      chart.title +=
          " is " + render::show_decimal(*solutions.optimum, {.digits = 6, .decimal = style.decimal}).text();
  } else {
    const formula::Graph& graph = *goal.goal.sides.graph;
    const formula::Goal& sides = goal.goal.goals[0];
    for (const std::size_t side : {0U, 1U}) {
      curves.emplace_back(goal.goal.sides, side);
      chart.names.push_back(render::clipped(render::label(graph, side == 0 ? sides.left : sides.right), 40));
    }
    chart.title = render::clipped(render::label(graph, sides), 70);
  }
  if (solutions.pieces.empty()) chart.title += solutions.is_settled() ? ": no solution" : ": undecided";

  std::vector<double> places;
  for (const Real* const end : ends_of(solutions)) places.push_back(end->to_double());
  const double own = goal.own_value({}).value_or(0).to_double();
  const auto is_about_as_far = [own](double place) {
    return std::abs(own) < 5 * std::abs(place) && std::abs(place) < 5 * std::abs(own);
  };
  const bool is_allowed = (!goal.options.min || goal.options.min->to_double() <= own) &&
                          (!goal.options.max || own <= goal.options.max->to_double());
  if (is_allowed && std::abs(own) < 1e300 && (places.empty() || std::ranges::any_of(places, is_about_as_far)))
    places.push_back(own);

  Style briefly = style;
  briefly.digits = std::min<std::int64_t>(style.digits, 6);
  for (const Span across : ranges_for(std::move(places), goal.options))
    chart.panels.push_back(panel_for(across, curves, solutions, briefly));
  render::write_svg(writer, chart);
}

}  // namespace sagui::model
