#include <algorithm>
#include <cctype>
#include <filesystem>

#include "commands/commands.hpp"
#include "commands/spiral_options.hpp"
#include "io/output_file.hpp"
#include "sagui/spiral_picture.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

spiral::PictureFormat format_of(const std::string& path) {
  std::string ending = std::filesystem::path{path}.extension();
  std::ranges::transform(ending, ending.begin(), [](unsigned char byte) { return std::tolower(byte); });
  if (ending == ".svg") return spiral::PictureFormat::svg;
  if (ending == ".png") return spiral::PictureFormat::png;
  if (ending == ".txt" || ending.empty()) return spiral::PictureFormat::text;
  throw UsageError{"cannot draw in the format " + text::quoted(ending), "end the name in .svg, .png or .txt"};
}

Status run_spiral_draw(const Arguments& arguments) {
  const spiral::BigSpiral chosen = spiral_of(arguments);
  spiral::Picture picture{
      .area = area_of(arguments, chosen), .spiral = chosen, .primes = arguments.has("--primes")};
  for (const std::string& mark : arguments.values("--mark"))
    picture.marks.push_back(integers_of("--mark", "N", mark)[0]);
  const std::string path = arguments.value("--output").value_or("-");
  const spiral::PictureFormat format = format_of(path);
  OutputFile file{path};
  spiral::draw(picture, format, file.writer());
  file.commit();
  return Status::answered;
}

}  // namespace

Command spiral_draw_command() {
  return {.summary =
              "Draw an area of the spiral as text, SVG or PNG\n"
              "The area is a square of side W or a rectangle WxH around the centre, or any --rect.\n"
              "A side may have 200 cells, or 20,000 as PNG.",
          .operands = "[W | WxH]",
          .max_operands = 1,
          .options = with_spiral_options({rect_option,
                                          {"-o,--output", "FILE", "Write FILE.svg, FILE.png or FILE.txt"},
                                          {"--mark", "N", "Highlight cell N; may be repeated", true},
                                          {"--primes", "", "Pick out the primes"}}),
          .example =
              "$ sagui spiral draw 3\n"
              "3 2 9\n"
              "4 1 8\n"
              "5 6 7\n"
              "$ sagui spiral draw 401 --primes --first east -o ulam.png\n",
          .run = run_spiral_draw};
}

}  // namespace sagui::cli
