#include "workbook/archive.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <array>

#include "machine/context_scope.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::workbook {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view zip_signature = "PK\x03\x04";
constexpr std::string_view compound_signature = "\xD0\xCF\x11\xE0";  // of .xls, and of encrypted Office files

EncodingError encrypted() {
  return EncodingError{"the workbook is encrypted", "open it, remove its password, and save a copy as .xlsx",
                       ErrorCode::not_a_workbook};
}

}  // namespace

bool is_spreadsheet(std::string_view name, std::string_view bytes) {
  const std::string extension = text::lower_case(name.substr(std::min(name.size(), name.rfind('.'))));
  return bytes.starts_with(zip_signature) || bytes.starts_with(compound_signature) ||
         std::ranges::contains(std::array{".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"}, extension);
}

EncodingError damaged(std::string_view detail) {
  return EncodingError{text::format("the workbook is damaged: {}", detail),
                       "get a fresh copy, or open it in a spreadsheet program and save it again as .xlsx",
                       ErrorCode::not_a_workbook};
}

EncodingError other_format(std::string_view what) {
  return EncodingError{text::format("this is {}, and not an .xlsx workbook", what),
                       "open it in a spreadsheet program, and save it as .xlsx", ErrorCode::not_a_workbook};
}

Archive::Archive(std::string_view bytes) : bytes_{bytes}, zip_{nullptr, unzClose} {
  if (bytes.starts_with(compound_signature)) {
    if (bytes.contains("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k"sv)) throw encrypted();
    throw other_format("an .xls file, or another of Office 2003");
  }
  if (bytes.empty()) throw damaged("it is empty");
  if (!bytes.starts_with(zip_signature)) throw other_format("text or some other kind of file");

  zlib_filefunc64_def in_memory{
      .zopen64_file = [](void* self, const void*, int) { return self; },
      .zread_file = [](void* self, void*, void* into, uLong size) -> uLong {
        Archive& archive = *static_cast<Archive*>(self);
        if (archive.position_ >= archive.bytes_.size()) return 0;
        const std::size_t count = archive.bytes_.copy(static_cast<char*>(into), size, archive.position_);
        archive.position_ += count;
        return count;
      },
      .ztell64_file = [](void* self, void*) -> ZPOS64_T { return static_cast<Archive*>(self)->position_; },
      .zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
        Archive& archive = *static_cast<Archive*>(self);
        if (origin != ZLIB_FILEFUNC_SEEK_CUR)
          archive.position_ = origin == ZLIB_FILEFUNC_SEEK_END ? archive.bytes_.size() : 0;
        archive.position_ += offset;
        return 0;
      },
      .zclose_file = [](void*, void*) { return 0; },
      .zerror_file = [](void*, void*) { return 0; },
      .opaque = this};
  zip_.reset(unzOpen2_64("", &in_memory));
  if (!zip_) throw damaged("its zip archive is cut short or broken");
  // minizip's own search reads the whole directory for each part.
  for (int status = unzGoToFirstFile(zip_.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(zip_.get())) {
    std::array<char, 1024> name{};
    if (status != UNZ_OK || unzGetCurrentFileInfo64(zip_.get(), nullptr, name.data(), name.size() - 1,
                                                    nullptr, 0, nullptr, 0) != UNZ_OK)
      throw damaged("its zip archive has a broken directory");
    std::ranges::replace(name, '\\', '/');
    entries_.emplace(text::lower_case(name.data()), unzGetOffset64(zip_.get()));
  }
}

std::optional<std::string> Archive::read(const std::string& path) {
  const auto found = entries_.find(text::lower_case(path));
  if (found == entries_.end()) return std::nullopt;
  const auto broken = [&path] { return damaged(text::quoted(path) + " cannot be unpacked"); };
  unz_file_info64 entry{};
  if (unzSetOffset64(zip_.get(), found->second) != UNZ_OK ||
      unzGetCurrentFileInfo64(zip_.get(), &entry, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
    throw broken();
  if ((entry.flag & 1) != 0) throw encrypted();
  // The size is only claimed, but minizip gives no more than that.
  if (entry.uncompressed_size > max_unpacked_bytes - unpacked_)
    throw LimitError{"the workbook passes the limit of 1 GiB unpacked"};
  unpacked_ += entry.uncompressed_size;

  if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) throw broken();
  std::string part;
  part.reserve(entry.uncompressed_size);
  while (part.size() < entry.uncompressed_size) {
    machine::check_cancelled();
    const auto block =
        static_cast<unsigned>(std::min<std::uint64_t>(1 << 20, entry.uncompressed_size - part.size()));
    part.resize(part.size() + block);
    if (unzReadCurrentFile(zip_.get(), &part[part.size() - block], block) != static_cast<int>(block))
      throw broken();
  }
  if (unzCloseCurrentFile(zip_.get()) != UNZ_OK) throw broken();  // by its checksum
  return part;
}

}  // namespace sagui::workbook
