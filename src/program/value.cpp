#include "program/value.hpp"

namespace sagui::program {

void Fault::raise() const {
  const std::lock_guard lock{mutex_};
  try {
    if (!error_) thrower_();
  } catch (const Error&) {
    error_ = std::current_exception();
  }
  std::rethrow_exception(error_);
}

}  // namespace sagui::program
