// The zip file that a workbook is, and the files that are mistaken for one.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "sagui/error.hpp"

namespace sagui::workbook {

constexpr std::uint64_t max_unpacked_bytes = std::uint64_t{1} << 30;

/// Whether it is meant as a spreadsheet, by its first bytes or its name. It may still be refused.
bool is_spreadsheet(std::string_view name, std::string_view bytes);

/// These have no place: the reader gives them the file's name.
EncodingError damaged(std::string_view detail);
EncodingError other_format(std::string_view what);

class Archive {
 public:
  /// The bytes must outlive it.
  explicit Archive(std::string_view bytes);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  /// A part's bytes, if it is there. Letter case is ignored.
  std::optional<std::string> read(const std::string& path);

 private:
  std::string_view bytes_;
  std::uint64_t position_ = 0;
  std::uint64_t unpacked_ = 0;
  std::unordered_map<std::string, std::uint64_t> entries_;  // by path, in lower case
  std::unique_ptr<void, int (*)(void*)> zip_;
};

}  // namespace sagui::workbook
