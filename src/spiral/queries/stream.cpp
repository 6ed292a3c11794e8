// A stream of queries, on one thread or two. A worker reads a block, answers it, waits for the blocks before
// it and writes. Only the worker whose turn it is writes, knows its line numbers or ends the stream, so
// answers and errors keep their order.
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "sagui/spiral_text.hpp"
#include "spiral/queries/answerer.hpp"
#include "spiral/queries/blocks.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"

namespace sagui::spiral {
namespace {

std::unique_ptr<Question> question_for(const QueryOptions& options) {
  switch (options.query) {
    case Query::kata_reverse: return kata_reverse_question(options);
    case Query::xy: return xy_question(options);
    case Query::index: return index_question(options);
    default: return kata_question(options);
  }
}

/// Whose turn it is, by the number of the block.
class Turns {
 public:
  /// False if the stream ended first.
  bool await(std::uint32_t block) const {
    // The wait is usually shorter than waking a thread would take.
    constexpr std::chrono::microseconds patience{300};
    const auto since = std::chrono::steady_clock::now();
    for (std::uint32_t now = now_; now != block % ended; now = now_) {
      if (now == ended) return false;
      if (std::chrono::steady_clock::now() - since < patience) {
        std::this_thread::yield();
      } else {
        now_.wait(now);
      }
    }
    return true;
  }

  void pass(bool last) {
    now_ = last ? ended : (now_ + 1) % ended;
    now_.notify_all();
  }

 private:
  static constexpr std::uint32_t ended = std::uint32_t{1} << 31;
  std::atomic<std::uint32_t> now_ = 0;
};

struct Stream {
  const Writer& writer;
  const QueryOptions& options;
  const Question& question;

  std::mutex reading;
  BlockReader reader;
  std::uint32_t blocks_read = 0;

  Turns turns;
  std::uint64_t first_line = 1;  // of the block whose turn it is
  std::exception_ptr failure;
};

class Worker {
 public:
  Worker(Stream& stream, Stage stage)
      : stream_{stream},
        output_{[this](std::string_view answers) { write(answers); }, 4 * BlockReader::read_size},
        answerer_{stream.question, stream.options, [this](const char* at) { return locate(at); }, output_,
                  stage} {}

  [[nodiscard]] Stage stage() const { return answerer_.stage(); }

  /// Does one block. False once the stream has ended.
  bool step() noexcept {
    std::uint64_t lines = 0;
    std::exception_ptr failure;
    try {
      lines = read_and_answer();
    } catch (...) {
      failure = std::current_exception();
    }
    if (!stream_.turns.await(number_)) return false;
    try {
      output_.flush();
    } catch (...) {
      failure = std::current_exception();
    }
    const bool last = failure || block_.text().empty() || stage() == Stage::ended;
    stream_.first_line += lines;
    stream_.failure = std::move(failure);
    stream_.turns.pass(last);
    return !last;
  }

  void finish() noexcept {
    while (step()) {
    }
  }

 private:
  std::uint64_t read_and_answer() {
    {
      const std::lock_guard lock{stream_.reading};
      number_ = stream_.blocks_read++;
      stream_.reader.fill(block_);
    }
    if (block_.is_too_long()) {
      throw LimitError{locate(block_.text().data()),
                       text::format("the line is past the limit of {} MiB", longest_query_line >> 20),
                       "write one query a line"};
    }
    return answerer_.answer(block_.text());
  }

  void write(std::string_view answers) const {
    if (stream_.turns.await(number_)) stream_.writer(answers);
  }

  Location locate(const char* at) const {
    if (!stream_.turns.await(number_)) return {};
    const auto offset = static_cast<std::size_t>(at - block_.text().data());
    return text::locate(stream_.options.file, block_.text(), offset, stream_.first_line);
  }

  Stream& stream_;
  Block block_;
  std::uint32_t number_ = 0;
  text::Output output_;
  Answerer answerer_;
};

void finish_with_help(Worker& worker, Stream& stream) {
  const auto helper = std::make_unique<Worker>(stream, Stage::queries);
  std::jthread thread;
  try {
    thread = std::jthread{[&helper] { helper->finish(); }};
  } catch (const std::system_error&) {
    // With no thread to be had, one worker does it all.
  }
  worker.finish();
}

}  // namespace

void answer_queries(const Reader& reader, const Writer& writer, const QueryOptions& options) {
  constexpr std::uint32_t blocks_alone = 4;  // a shorter input ends before a thread would pay for itself
  const std::unique_ptr<Question> question = question_for(options);
  Stream stream{.writer = writer, .options = options, .question = *question, .reader = BlockReader{reader}};
  Worker worker{stream, Stage::start};
  while (worker.step()) {
    if (options.read_ahead && stream.blocks_read >= blocks_alone && worker.stage() == Stage::queries) {
      finish_with_help(worker, stream);
      break;
    }
  }
  if (stream.failure) std::rethrow_exception(stream.failure);
  if (worker.stage() < Stage::queries) {
    throw text::empty_input(options.file, worker.stage() == Stage::title, "queries", question->form.example);
  }
}

std::string answer_queries(std::string_view queries, const QueryOptions& options) {
  std::string answers;
  answer_queries(
      [&queries](std::span<char> buffer) {
        const std::size_t size = queries.copy(buffer.data(), buffer.size());
        queries.remove_prefix(size);
        return size;
      },
      [&answers](std::string_view piece) { answers += piece; }, options);
  return answers;
}

}  // namespace sagui::spiral
