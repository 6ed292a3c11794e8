// A stream of queries, on one thread or two. A worker reads a block, answers it, waits for the blocks before
// it and writes. Only the worker whose turn it is writes, knows its line numbers, waits for input or ends the
// stream. So answers and errors keep their order, and none is held up by a line that has not come yet.
#include <exception>
#include <mutex>

#include "machine/background_task.hpp"
#include "machine/context_scope.hpp"
#include "machine/turns.hpp"
#include "sagui/spiral_text.hpp"
#include "spiral/queries/answerer.hpp"
#include "spiral/queries/blocks.hpp"
#include "spiral/queries/preamble.hpp"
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

struct Stream {
  const Reader& reader;
  const Writer& writer;
  const QueryOptions& options;
  Preamble preamble;  // finished before a second worker starts

  std::mutex reading;
  BlockReader blocks;
  std::uint32_t blocks_read = 0;

  machine::Turns turns;
  std::uint64_t first_line = 1;  // of the block whose turn it is
  std::exception_ptr failure;
};

class Worker {
 public:
  Worker(Stream& stream, std::unique_ptr<Question> question)
      : stream_{stream},
        question_{std::move(question)},
        output_{[this](std::string_view answers) { write(answers); }, 4 * BlockReader::read_size},
        answerer_{*question_, stream.preamble.columns(), stream.options.instruction_set,
                  [this](const char* at) { return locate(at); }, output_} {}

  [[nodiscard]] Stage stage() const { return answerer_.stage(); }
  [[nodiscard]] std::size_t block_size() const { return block_.text().size(); }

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

  /// Does its share of the remaining blocks.
  void finish() noexcept {
    shared_ = true;
    while (step()) {
    }
  }

 private:
  std::uint64_t read_and_answer() {
    {
      const std::unique_lock lock = machine::lock_eagerly(stream_.reading);
      number_ = stream_.blocks_read++;
      stream_.blocks.fill(block_, [this](std::span<char> buffer) { return read(buffer); });
    }
    if (block_.is_too_long()) {
      throw LimitError{locate(block_.text().data()),
                       text::format("the line is past the limit of {} MiB", longest_query_line >> 20),
                       "write one query a line"};
    }
    const std::uint64_t lines_before = stream_.preamble.lines();
    const std::string_view rows = stream_.preamble.read(block_.text());
    return stream_.preamble.lines() - lines_before + (rows.empty() ? 0 : answerer_.answer(rows));
  }

  [[nodiscard]] std::size_t read(std::span<char> buffer) const {
    machine::check_cancelled();
    const bool is_ready = shared_ && stream_.options.input_is_ready();
    return is_ready || stream_.turns.await(number_) ? stream_.reader(buffer) : 0;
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
  std::unique_ptr<Question> question_;
  Block block_;
  std::uint32_t number_ = 0;  // of its block
  bool shared_ = false;
  text::Output output_;
  Answerer answerer_;
};

void finish_with_help(Worker& worker, Stream& stream) {
  const auto helper = std::make_unique<Worker>(stream, question_for(stream.options));
  // If no thread is to be had, the first worker does it all.
  const machine::BackgroundTask second{[&] {
    const machine::ContextScope scope{stream.options.context};
    helper->finish();
  }};
  worker.finish();
}

}  // namespace

void answer_queries(const Reader& reader, const Writer& writer, const QueryOptions& options) {
  constexpr std::size_t bytes_alone = 500'000;  // a shorter input ends before a thread would pay for itself
  const machine::ContextScope scope{options.context};
  std::unique_ptr<Question> question = question_for(options);
  Stream stream{
      .reader = reader, .writer = writer, .options = options, .preamble = {question->form, options}};
  Worker worker{stream, std::move(question)};
  for (std::size_t bytes = 0; worker.step();) {
    bytes += worker.block_size();
    if (options.input_is_ready && bytes >= bytes_alone && worker.stage() == Stage::queries) {
      finish_with_help(worker, stream);
      break;
    }
  }
  if (stream.failure) std::rethrow_exception(stream.failure);
  if (worker.stage() == Stage::start) stream.preamble.refuse_empty_input();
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
