#include "program/value.hpp"

namespace sagui::program {
namespace {

template <class Kind, class... Others>
[[noreturn]] void throw_as(const Error& error, const std::function<void(Error&)>& change) {
  const auto* const typed = dynamic_cast<const Kind*>(&error);
  if constexpr (sizeof...(Others) > 0) {
    if (typed == nullptr) throw_as<Others...>(error, change);
  }
  Kind copy = *typed;
  if (change) change(copy);
  throw Kind{std::move(copy)};
}

}  // namespace

void throw_copy(const std::exception_ptr& error, const std::function<void(Error&)>& change) {
  try {
    std::rethrow_exception(error);
  } catch (const Error& caught) {
    throw_as<ValueError, NameError, CycleError, LimitError, UnsupportedError, SyntaxError, Error>(caught,
                                                                                                  change);
  }
}

std::exception_ptr Fault::error() const {
  const std::lock_guard lock{mutex_};
  try {
    if (!error_) thrower_();
  } catch (const Error&) {
    error_ = std::current_exception();
  }
  return error_;
}

void Fault::raise() const { throw_copy(error()); }

bool Fault::is_about_a_value() const {
  try {
    std::rethrow_exception(error());
  } catch (const Error& caught) {
    return dynamic_cast<const ValueError*>(&caught) != nullptr;
  }
}

}  // namespace sagui::program
