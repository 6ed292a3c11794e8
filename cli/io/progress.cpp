#include "io/progress.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>

namespace sagui::cli::progress {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

struct Line {
  std::mutex mutex;
  std::condition_variable stop;
  bool stopped = false;
  bool visible = false;
  int pauses = 0;
  Clock::time_point since = Clock::now();
  std::string activity = "working";
  std::thread ticker{[this] { tick(); }};

  void tick() {
    std::unique_lock lock{mutex};
    while (!stop.wait_for(lock, 100ms, [this] { return stopped; })) {
      const std::chrono::duration<double> elapsed = Clock::now() - since;
      if (pauses > 0 || elapsed < 1s) continue;
      std::fprintf(stderr, "\rsagui: %s (%.1f s)\x1b[K", activity.c_str(), elapsed.count());
      visible = true;
    }
    hide();
  }

  void hide() {
    if (visible) std::fputs("\r\x1b[K", stderr);
    visible = false;
  }
};

std::optional<Line> line;

bool is_watched(int descriptor) {
  struct stat status{};
  return ::isatty(descriptor) != 0 || (::fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode));
}

}  // namespace

Display::Display() {
  try {
    if (::isatty(STDERR_FILENO) != 0) line.emplace();
  } catch (const std::system_error&) {  // no thread can be started, and the work does not need this one
  }
}

Display::~Display() {
  if (!line) return;
  {
    const std::lock_guard lock{line->mutex};
    line->stopped = true;
  }
  line->stop.notify_one();
  line->ticker.join();
  line.reset();
}

void describe(std::string activity) {
  if (!line) return;
  const std::lock_guard lock{line->mutex};
  line->activity = std::move(activity);
}

Pause::Pause(int descriptor) noexcept : active_{line && is_watched(descriptor)} {
  if (!active_) return;
  const std::lock_guard lock{line->mutex};
  ++line->pauses;
  line->hide();
}

Pause::~Pause() {
  if (!active_) return;
  const std::lock_guard lock{line->mutex};
  --line->pauses;
  line->since = Clock::now();
}

}  // namespace sagui::cli::progress
