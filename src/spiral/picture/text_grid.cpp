// The numbers in right-aligned columns. If there are marks, every column leaves room for their brackets.
#include <string>

#include "machine/context_scope.hpp"
#include "spiral/picture/scene.hpp"
#include "text/output.hpp"

namespace sagui::spiral {

void write_text(const Scene& scene, const Writer& writer) {
  const Window& window = scene.window;
  const std::size_t width = window.longest_numeral() + (scene.marks.empty() ? 1 : 2);
  text::Output output{writer};
  for (std::int64_t row = 0; row < window.height(); ++row) {
    machine::check_cancelled();
    bool after_mark = false;  // whose closing bracket stands in the gap before this cell
    for (std::int64_t column = 0; column < window.width(); ++column) {
      const Cell cell{column, row};
      const bool marked = scene.marks.contains(cell);
      const bool shown = marked || !scene.primes || scene.primes->has(cell);
      const std::string label = shown ? window.number_at(cell).get_str() : ".";
      const std::size_t taken = label.size() + (marked ? 1 : 0) + (column == 0 || after_mark ? 1 : 0);
      output << std::string(width - taken, ' ') << (marked ? "[" : "") << label << (marked ? "]" : "");
      after_mark = marked;
    }
    output << '\n';
  }
  output.flush();
}

}  // namespace sagui::spiral
