// Only the folders that lead to the current one, to the input and to the command's files are made anew. All
// else in them is a symbolic link, so a mirror is cheap however much lies below. But Node.js, Python and
// others follow links to learn where a script is, and would look for the input beside the original. So the
// files in those very folders are copies.
#include "io/mirror.hpp"

#include <algorithm>
#include <set>

#include "format.hpp"
#include "io/console.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_copy = 1 << 20;  // of a file that the command does not name
constexpr std::uintmax_t copies_a_folder = 16 << 20;

bool is_within(const fs::path& path, const fs::path& folder) {
  return folder.has_relative_path() &&
         std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

class Builder {
 public:
  Builder(const fs::path& root, const fs::path& input)
      : root_{root}, here_{fs::current_path()}, input_{(here_ / input).lexically_normal()} {}

  Mirror build(std::vector<std::string> command) && {
    homes_ = {here_, input_.parent_path()};
    for (std::string& word : command) adopt(word, &word == command.data());
    for (fs::path folder : homes_) {
      while (folders_.insert(folder).second) folder = folder.parent_path();
    }
    for (const fs::path& folder : folders_) fs::create_directories(image_of(folder));
    for (const fs::path& folder : folders_) fill(folder);
    return {image_of(here_), image_of(input_), std::move(command)};
  }

 private:
  [[nodiscard]] fs::path image_of(const fs::path& path) const { return root_ / path.relative_path(); }

  /// Takes in the file that a word of the command names, unless it is an installed program.
  void adopt(std::string& word, bool is_program) {
    const fs::path file = (here_ / word).lexically_normal();
    std::error_code no_file;
    if (file != input_ && !fs::is_regular_file(file, no_file)) return;
    const bool absolute = word.starts_with('/');
    if (is_program && absolute && !is_within(file, here_) && !is_within(input_, file.parent_path())) return;
    named_.insert(file);
    homes_.insert(file.parent_path());
    if (absolute) word = image_of(file);
  }

  void fill(const fs::path& folder) const {
    std::uintmax_t room = homes_.contains(folder) ? copies_a_folder : 0;
    std::error_code unreadable;  // a folder that is missing or closed is left empty
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, unreadable}) {
      const fs::path& path = entry.path();
      if (path == input_ || folders_.contains(path)) continue;
      std::error_code fault;
      const bool plain = fs::is_regular_file(entry.symlink_status(fault));
      const std::uintmax_t size = plain && room > 0 ? entry.file_size(fault) : largest_copy;
      const bool wanted = plain && (named_.contains(path) || size < std::min(room, largest_copy));
      if (wanted && fs::copy_file(path, image_of(path), fault)) {
        if (!named_.contains(path)) room -= size;
        fs::last_write_time(image_of(path), entry.last_write_time(fault),
                            fault);  // or a build tool starts over
      } else {
        fs::create_symlink(path, image_of(path));
      }
    }
  }

  fs::path root_;
  fs::path here_;
  fs::path input_;
  std::set<fs::path> named_;    // by the command
  std::set<fs::path> homes_;    // the folders whose files are copied
  std::set<fs::path> folders_;  // those, and all above them
};

}  // namespace

Mirror build_mirror(const fs::path& root, const fs::path& input, std::vector<std::string> command) {
  try {
    return Builder{root, input}.build(std::move(command));
  } catch (const fs::filesystem_error& fault) {
    throw IoError{
        cli::format("cannot mirror {}: {}", text::quoted(fault.path1().string()), fault.code().message()),
        "set TMPDIR to a folder with room"};
  }
}

}  // namespace sagui::cli
