#include "dojo/monkey/generator.hpp"
#include "dojo/spiral/generator.hpp"
#include "machine/context_scope.hpp"
#include "sagui/dojo.hpp"
#include "sagui/error.hpp"
#include "text/format.hpp"

namespace sagui::dojo {

void generate(const Recipe& recipe, std::optional<std::uint64_t> lines, const Writer& writer,
              const Context& context) {
  const std::uint64_t count = lines.value_or(recipe.kata == Kata::spiral ? 100 : 2'300);
  if (count < 1 || count > most_lines) {
    throw LimitError{
        text::format("an input has from 1 line to the limit of {}", text::with_commas(most_lines))};
  }
  const machine::ContextScope scope{context};
  const Writer cancellable = [&writer](std::string_view piece) {
    machine::check_cancelled();
    writer(piece);
  };
  Random random{recipe.seed};
  if (recipe.kata == Kata::spiral) {
    write_queries(count, largest_sz(recipe), recipe.hard, random, cancellable);
  } else {
    write_puzzle({count, bits_for(count), recipe.hard ? HardFeatures::any(random) : HardFeatures{}}, random,
                 cancellable);
  }
}

}  // namespace sagui::dojo
