// A link to one of the user's files could be written through, and Node.js, Python and `cd` follow links to
// learn where they are. So everything in a mirror is a copy, and what does not fit is left out. Folders are
// taken level by level, since sources lie nearer to the top than what a build leaves.
#include "io/mirror.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>

#include "format.hpp"
#include "io/console.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

namespace fs = std::filesystem;

struct Budget {
  std::uintmax_t bytes;
  int entries;
  bool takes_hidden;
};

constexpr Budget budget_below{256 << 20, 20'000, true};  // the current folder
constexpr Budget budget_around{32 << 20, 2'000, false};
constexpr int levels_above = 3;

bool is_within(const fs::path& path, const fs::path& folder) {
  return folder.has_relative_path() &&
         std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Not the root, the home folder, or one that everybody shares, as /tmp.
bool may_be_a_project(const fs::path& folder) {
  const char* const home = std::getenv("HOME");
  std::error_code fault;
  return folder.has_relative_path() && (home == nullptr || !is_within(home, folder)) &&
         (fs::status(folder, fault).permissions() & fs::perms::sticky_bit) == fs::perms::none;
}

/// What a mirror holds. No path in it passes through a link.
class Plan {
 public:
  Plan(fs::path root, const fs::path& input, std::vector<std::string> command)
      : root_{std::move(root)}, command_{std::move(command)} {
    around_.push_back(take_folder((here_ / input).parent_path()));
    input_ = around_.back() / input.filename();
    for (std::string& word : command_) adopt(word, &word == command_.data());
    std::deque<fs::path> below{here_};
    left_out_ = take_all(below, budget_below);
    fs::path above = here_;
    for (int level = 0; level < levels_above && may_be_a_project(above = above.parent_path()); ++level) {
      around_.push_back(above);
    }
    take_all(around_, budget_around);
  }

  [[nodiscard]] const std::optional<fs::path>& left_out() const { return left_out_; }

  [[nodiscard]] Mirror build() const {
    for (const fs::path& folder : folders_) fs::create_directories(image_of(folder));
    for (const fs::path& file : files_) {
      if (::access(file.c_str(), R_OK) != 0) continue;  // nor could the solution read it
      fs::create_directories(image_of(file.parent_path()));
      fs::copy_file(file, image_of(file));
      std::error_code gone;  // without its time, a build tool starts over
      fs::last_write_time(image_of(file), fs::last_write_time(file, gone), gone);
    }
    for (const auto& [link, target] : links_) fs::create_symlink(target, image_of(link));
    return {image_of(here_), image_of(input_), command_};
  }

 private:
  [[nodiscard]] fs::path image_of(const fs::path& path) const { return root_ / path.relative_path(); }

  /// Takes the folders and links on the way, and returns where they lead.
  fs::path take_folder(const fs::path& path) {
    fs::path folder;
    for (const fs::path& name : path) {
      if (name.empty() || name == ".") continue;
      folder = name == ".." ? folder.parent_path() : folder / name;
      std::error_code missing;
      if (const fs::path target = fs::canonical(folder, missing); !missing && target != folder) {
        links_[folder] = image_of(target);
        folder = target;
      }
      folders_.insert(folder);
    }
    return folder;
  }

  /// Takes in what a word of the command names, whatever its size, unless it is an installed program.
  void adopt(std::string& word, bool is_program) {
    const fs::path path = here_ / word;
    const bool absolute = word.starts_with('/');
    std::error_code fault;
    if (fs::is_directory(path, fault)) {
      if (absolute && !is_within(path.lexically_normal(), here_)) return;
      around_.push_back(take_folder(path));
    } else if (fs::weakly_canonical(path.parent_path(), fault) / path.filename() != input_) {
      if (!fs::is_regular_file(path, fault)) return;
      if (is_program && absolute && !is_within(path, here_) && !is_within(input_, path.parent_path())) return;
      around_.push_back(take_folder(path.parent_path()));
      Budget any{.bytes = UINTMAX_MAX, .entries = 1, .takes_hidden = true};
      take(around_.back() / path.filename(), any, around_);
      if (const fs::path file = fs::canonical(path, fault); files_.contains(file)) {
        around_.push_back(file.parent_path());
      }
    }
    if (absolute) word = image_of(path);
  }

  /// Says whether there was room. A folder joins the queue, to be listed in its turn.
  bool take(const fs::path& path, Budget& budget, std::deque<fs::path>& queue) {
    std::error_code fault;
    const fs::path real = fs::canonical(path, fault);
    if (fault || path == input_ || real == root_) return true;
    const bool is_link = real != path;
    if (fs::is_directory(real, fault)) {
      folders_.insert(real);
      (is_link ? around_ : queue).push_back(real);
    } else if (!fs::is_regular_file(real, fault)) {
      return true;
    } else if (is_link && real != input_ && ::access(real.c_str(), W_OK) != 0 && !is_within(real, here_)) {
      links_[path] = real;  // such as a virtual environment's Python, which must stay beside its libraries
      return true;
    } else if (real != input_ && !files_.contains(real)) {
      const std::uintmax_t size = fs::file_size(real, fault);
      if (size > budget.bytes) return false;
      budget.bytes -= size;
      files_.insert(real);
    }
    if (is_link) links_[path] = image_of(real);
    return true;
  }

  /// Returns the first path for which there was no room.
  std::optional<fs::path> take_all(std::deque<fs::path>& queue, Budget budget) {
    std::optional<fs::path> left_out;
    for (; !queue.empty(); queue.pop_front()) {
      if (!listed_.insert(queue.front()).second) continue;
      std::error_code fault;  // a folder that is missing or closed is left empty
      for (fs::directory_iterator entry{queue.front(), fault}; entry != end(entry); entry.increment(fault)) {
        const std::string name = entry->path().filename();
        if (name == ".git" || (name.starts_with('.') && !budget.takes_hidden)) continue;
        if (budget.entries-- == 0) return left_out.value_or(entry->path());
        if (!take(entry->path(), budget, queue) && !left_out) left_out = entry->path();
      }
    }
    return left_out;
  }

  fs::path root_;
  std::vector<std::string> command_;
  fs::path here_ = fs::current_path();
  fs::path input_;
  std::set<fs::path> folders_{here_};
  std::set<fs::path> files_;
  std::map<fs::path, fs::path> links_;  // the user's own, with their new targets
  std::deque<fs::path> around_;         // folders to list after the current one
  std::set<fs::path> listed_;
  std::optional<fs::path> left_out_;
};

}  // namespace

Mirror build_mirror(const fs::path& root, const fs::path& input, std::vector<std::string> command) {
  try {
    return Plan{root, input, std::move(command)}.build();
  } catch (const fs::filesystem_error& fault) {
    throw IoError{
        cli::format("cannot mirror {}: {}", text::quoted(fault.path1().string()), fault.code().message()),
        "check the path after --as, and that TMPDIR has room"};
  }
}

std::optional<Note> note_on_mirror(const fs::path& input, std::vector<std::string> command) {
  const std::optional<fs::path> path = Plan{{}, input, std::move(command)}.left_out();
  if (!path) return std::nullopt;
  return Note{
      .text = cli::format("the solution ran without {}, and perhaps more: --as copies up to {} MiB and {} "
                          "files of this folder. If it needs them, check it from a smaller folder",
                          text::quoted(path->lexically_relative(fs::current_path()).string()),
                          budget_below.bytes >> 20, budget_below.entries)};
}

}  // namespace sagui::cli
