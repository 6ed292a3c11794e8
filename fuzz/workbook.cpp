// Each line is a cell of column B, beside a few fixed ones. Whatever is asked must be answered or fail with a
// sagui::Error, and a setting must give what the workbook gives with that number in its cell.
#include <cstdlib>

#include "../tests/support/workbooks.hpp"
#include "sagui/model.hpp"

namespace {

using namespace sagui;

template <class Question>
void ask(const Question& question) {
  try {
    question();
  } catch (const Error& error) {
    if (error.report().find_first_of(std::string_view{"\0\x1b\r", 3}) != std::string::npos ||
        error.code() == ErrorCode::other)
      std::abort();
  }
}

Model model_of(std::string_view text, const std::string& input,
               const std::vector<std::string>& settings = {}) {
  test::Cells cells{{"A1", input}, {"A2", "2"}, {"A3", "'x"}, {"A5", "TRUE"}, {"A6", "#N/A"}};
  for (int row = 1; !text.empty() && row < 9; ++row) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    cells.emplace_back('B' + std::to_string(row), text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return Model{test::workbook_of(cells, test::defined_names({{"n", "A1:B2"}})),
               {.settings = settings, .context = {.max_work = 5'000'000}}};
}

/// Nothing where it is refused, and "" for an error value.
std::optional<std::string> first_value(const Model& model) try {
  return to_text(model.real("B1"), {}, model.context());
} catch (const ValueError& error) {
  return error.code() == ErrorCode::saved_value_differs ? std::nullopt : std::optional<std::string>{""};
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  ask([&] {
    const Model model = model_of(text, "1");
    const Writer discard = [](std::string_view) {};
    ask([&] { model.explain({}, discard); });
    ask([&] { model.write_graph(discard); });
    ask([&] { (void)model.solve("B1 = 3", "A1", {.working = discard}); });
    ask([&] { (void)model.evaluate(text.substr(0, text.find('\n'))); });
    const std::optional<std::string> set = first_value(model_of(text, "3", {"A1=1"}));
    const std::optional<std::string> own = first_value(model);
    if (set && own && set != own) std::abort();
  });
  return 0;
}
