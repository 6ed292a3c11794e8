#include "render/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/format.hpp"
#include "text/output.hpp"
#include "text/unicode.hpp"

namespace sagui::render {
namespace {

using text::format;

constexpr double width = 760;
constexpr double height = 460;
constexpr double top = 76;
constexpr double bottom = height - 56;
constexpr double axis_room = 74;  // for the numbers beside a panel
constexpr double letter_width = 7.2;
constexpr std::array<std::string_view, 2> colours{"#1d5fa8", "#c2410c"};

double width_of(std::string_view words) {
  return letter_width * static_cast<double>(text::display_width(words));
}

struct Tick {
  double value;
  std::string label;
};

/// At multiples of 1, 2 or 5 times a power of ten.
std::vector<Tick> ticks_for(Span span, double wanted, DecimalMark mark, bool in_percent) {
  const double unit = in_percent ? 100 : 1;
  const double rough = span.size() * unit / wanted;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough < 1.5 * power   ? 1
                               : rough < 3.5 * power ? 2
                               : rough < 7.5 * power ? 5
                                                     : 10);
  const double greatest = std::max(std::abs(span.from), std::abs(span.to)) * unit;
  const int places = static_cast<int>(-std::floor(std::log10(step) + 1e-9));
  std::vector<Tick> ticks;
  for (double count = std::ceil(span.from * unit / step); count * step <= span.to * unit && ticks.size() < 20;
       ++count) {
    const double value = count * step + 0.0;
    std::string label = greatest < 1e8 && places < 7 ? format("{:.{}f}", value, std::max(0, places))
                                                     : format("{:.9g}", value);
    if (mark == DecimalMark::comma) std::ranges::replace(label, '.', ',');
    ticks.push_back({value / unit, label + (in_percent ? "%" : "")});
  }
  return ticks;
}

class PanelWriter {
 public:
  PanelWriter(text::Output& out, const Chart& chart, std::size_t index)
      : out_{out}, chart_{chart}, panel_{chart.panels[index]}, index_{index} {
    const double share = (width - 30) / static_cast<double>(chart.panels.size());
    left_ = share * static_cast<double>(index) + axis_room;
    right_ = share * static_cast<double>(index + 1);
  }

  void write() {
    for (const Span band : panel_.bands) {
      out_ << format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" fill="#15803d" opacity=".12"/>)",
                     x(band.from), top, x(band.to) - x(band.from), bottom - top)
           << '\n';
    }
    write_axes();
    out_ << format(R"(<clipPath id="c{}"><rect x="{:.1f}" y="{}" width="{:.1f}" height="{}"/></clipPath>)",
                   index_, left_, top, right_ - left_, bottom - top)
         << '\n';
    for (std::size_t curve = panel_.curves.size(); curve-- > 0;) write_curve(curve);
    write_marks();
  }

 private:
  [[nodiscard]] double x(double value) const {
    return left_ + (value - panel_.across.from) / panel_.across.size() * (right_ - left_);
  }
  [[nodiscard]] double y(double value) const {
    return bottom - std::clamp((value - panel_.up.from) / panel_.up.size(), -20.0, 20.0) * (bottom - top);
  }

  void write_axes() {
    const auto line = [this](double x1, double y1, double x2, double y2, bool is_zero) {
      out_ << format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}"/>)", x1, y1, x2, y2,
                     is_zero ? "#8593a1" : "#e2e7ec");
    };
    for (const Tick& tick :
         ticks_for(panel_.across, (right_ - left_) / 90, chart_.decimal, chart_.across_in_percent)) {
      line(x(tick.value), top, x(tick.value), bottom, tick.value == 0);
      out_ << format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x(tick.value), bottom + 18,
                     tick.label)
           << '\n';
    }
    for (const Tick& tick : ticks_for(panel_.up, 6, chart_.decimal, false)) {
      line(left_, y(tick.value), right_, y(tick.value), tick.value == 0);
      out_ << format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="end">{}</text>)", left_ - 7,
                     y(tick.value) + 4, tick.label)
           << '\n';
    }
    out_ << format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" fill="none" stroke="#b6c0ca"/>)",
                   left_, top, right_ - left_, bottom - top)
         << format(R"(<text x="{:.1f}" y="{}" text-anchor="middle" font-size="14" fill="#1f2933">{}</text>)",
                   (left_ + right_) / 2, bottom + 42,
                   text::markup_escaped(text::whole_prefix(chart_.across_name, 60)))
         << '\n';
  }

  void write_curve(std::size_t curve) {
    out_ << format(
        R"svg(<path clip-path="url(#c{})" fill="none" stroke="{}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round" d=")svg",
        index_, colours.at(curve));
    char command = 'M';
    for (const Point& point : panel_.curves[curve]) {
      if (!std::isnan(point.y)) out_ << format("{}{:.1f} {:.1f}", command, x(point.x), y(point.y));
      command = std::isnan(point.y) ? 'M' : 'L';
    }
    out_ << "\"/>\n";
  }

  /// A label goes above its mark, or below if the one before is in the way, or else is left out.
  void write_marks() {
    std::array<double, 2> taken{};
    for (const auto& [at, label, is_filled] : panel_.marks) {
      out_
          << format(
                 R"(<circle cx="{:.1f}" cy="{:.1f}" r="5" fill="{}" stroke="#15803d" stroke-width="2"><title>{}</title></circle>)",
                 x(at.x), y(at.y), is_filled ? "#15803d" : "#fff", text::markup_escaped(label))
          << '\n';
      const double half = std::min(width_of(label) / 2 + 5, (right_ - left_) / 2);
      const double center = std::clamp(x(at.x), left_ + half, right_ - half);
      const auto row = std::ranges::find_if(taken, [&](double end) { return end < center - half; });
      if (row == taken.end()) continue;
      *row = center + half;
      const double baseline = y(at.y) + (row == taken.begin() ? -15 : 24);
      out_
          << format(
                 R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="18" rx="4" fill="#fff" opacity=".85"/>)",
                 center - half, baseline - 13, 2 * half)
          << format(
                 R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle" font-weight="bold" fill="#14532d">{}</text>)",
                 center, baseline, text::markup_escaped(label))
          << '\n';
    }
  }

  text::Output& out_;
  const Chart& chart_;
  const Chart::Panel& panel_;
  std::size_t index_;
  double left_;
  double right_;
};

}  // namespace

void write_svg(const Writer& writer, const Chart& chart) {
  text::Output out{writer};
  out << format(
             R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img" )"
             R"(font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#52606d">)",
             width, height)
      << "\n<title>" << text::markup_escaped(chart.title) << "</title>\n"
      << R"(<rect width="100%" height="100%" fill="#fff"/>)"
      << format(R"(<text x="{}" y="30" font-size="17" font-weight="bold" fill="#1f2933">{}</text>)",
                axis_room, text::markup_escaped(chart.title))
      << '\n';
  double x = axis_room;
  for (std::size_t curve = 0; curve < chart.names.size(); ++curve) {
    out << format(
               R"(<path d="M{:.1f} 54h22" stroke="{}" stroke-width="2.2"/><text x="{:.1f}" y="58" font-size="13">{}</text>)",
               x, colours.at(curve), x + 28, text::markup_escaped(chart.names[curve]))
        << '\n';
    x += 56 + width_of(chart.names[curve]);
  }
  for (std::size_t index = 0; index < chart.panels.size(); ++index) PanelWriter{out, chart, index}.write();
  out << "</svg>\n";
  out.flush();
}

}  // namespace sagui::render
