#include "formula/source.hpp"

#include "machine/context_scope.hpp"
#include "machine/prefault.hpp"
#include "text/lines.hpp"

namespace sagui::formula {
namespace {

void check_size(const std::string& name, std::uint64_t size) {
  if (size > max_file_bytes) throw LimitError{Location{.file = name}, "the input passes the limit of 2 GiB"};
}

}  // namespace

Source::Part Source::add(std::string name, std::string_view text) {
  check_size(name, text.size());
  const std::size_t begin = bytes_.size();
  bytes_.reserve_more(text.size() + padding);
  bytes_.append(text);
  return close_part(std::move(name), begin);
}

Source::Part Source::add(std::string name, const Reader& reader, std::optional<std::uint64_t> expected_size) {
  constexpr std::size_t block = std::size_t{1} << 16;
  check_size(name, expected_size.value_or(0));
  const std::size_t begin = bytes_.size();
  std::size_t room = expected_size.value_or(block) + padding;
  bytes_.reserve_more(room);
  const machine::Prefault prefault{bytes_.block()};
  while (true) {
    machine::check_cancelled();
    bytes_.reserve_more(room);
    const std::size_t count = reader({bytes_.end(), room});
    if (count == 0) return close_part(std::move(name), begin);
    bytes_.claim(count);
    check_size(name, bytes_.size() - begin);
    room = count < room ? room - count : block;
  }
}

Source::Part Source::close_part(std::string name, std::size_t begin) {
  parts_.push_back({std::move(name), static_cast<Offset>(begin), static_cast<Offset>(bytes_.size())});
  bytes_.reserve_more(padding);
  std::fill_n(bytes_.end(), padding, '\n');
  bytes_.claim(padding);
  return parts_.back();
}

Location Source::locate(Offset offset) const {
  const Part& part = *std::ranges::find_if(parts_, [offset](const Part& each) { return offset <= each.end; });
  return text::locate(part.name, text(part), offset - part.begin);
}

}  // namespace sagui::formula
