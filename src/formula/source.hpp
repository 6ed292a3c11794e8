// The text of a formula file, followed by any lines that came from options, in one buffer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formula/names.hpp"
#include "machine/array.hpp"
#include "sagui/error.hpp"
#include "sagui/number.hpp"
#include "sagui/stream.hpp"

namespace sagui::formula {

using Offset = std::uint32_t;

constexpr std::uint64_t max_file_bytes = std::uint64_t{1} << 31;

class Source {
 public:
  /// Line feeds follow each part, so that a scan stops without a test for the end and may load whole words.
  static constexpr std::size_t padding = 64;

  struct Part {
    std::string name;
    Offset begin;
    Offset end;
  };

  /// The size of a name such as `Sheet1!$B$7` that opens the text, or 0.
  using CellNameSize = std::size_t (*)(std::string_view text);

  explicit Source(DecimalMark decimal = DecimalMark::undeclared, CellNameSize of_cells = nullptr)
      : decimal_{decimal}, cell_name_size_{of_cells} {}

  /// With no parts, and read by the same rules.
  [[nodiscard]] Source alike() const { return Source{decimal_, cell_name_size_}; }
  [[nodiscard]] std::size_t cell_name_size(Offset offset) const {
    return cell_name_size_ != nullptr ? cell_name_size_(from(at(offset))) : 0;
  }
  [[nodiscard]] Name name_at(Offset offset) const {
    const std::size_t size = cell_name_size(offset);
    return size > 0 ? Name{{at(offset), size}} : scan_name(at(offset));
  }

  [[nodiscard]] DecimalMark decimal() const { return decimal_; }
  [[nodiscard]] char decimal_char() const { return decimal_ == DecimalMark::comma ? ',' : '.'; }

  /// Each adds a part. Past the limit on a file's size they throw a LimitError.
  Part add(std::string name, std::string_view text);
  Part add(std::string name, const Reader& reader, std::optional<std::uint64_t> expected_size);

  /// The text from a place to the end of the buffer.
  [[nodiscard]] std::string_view from(const char* byte) const { return {byte, bytes_.end()}; }
  [[nodiscard]] const Part& file() const { return parts_.front(); }
  [[nodiscard]] const char* at(Offset offset) const { return bytes_.begin() + offset; }
  [[nodiscard]] Offset offset_of(const char* byte) const {
    return static_cast<Offset>(byte - bytes_.begin());
  }
  [[nodiscard]] std::string_view text(const Part& part) const { return {at(part.begin), at(part.end)}; }
  [[nodiscard]] Location locate(Offset offset) const;

 private:
  Part close_part(std::string name, std::size_t begin);

  DecimalMark decimal_;
  CellNameSize cell_name_size_;
  machine::Array<char> bytes_;
  std::vector<Part> parts_;
};

}  // namespace sagui::formula
