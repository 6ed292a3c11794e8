#include "spiral/queries/shapes.hpp"

#include <vector>

#include "spiral/queries/shape.hpp"
#include "text/vectors.hpp"

#define SAGUI_KERNEL "spiral/queries/shapes_kernel.hpp"
#include "sagui/vectors/each_set.hpp"

namespace sagui::spiral {

std::unique_ptr<Shapes> Shapes::make(const Form& form, bool has_other_columns,
                                     [[maybe_unused]] InstructionSet set) {
  return (has_other_columns ? SAGUI_FOR(set, make_shapes<true>) : SAGUI_FOR(set, make_shapes<false>))(form);
}

}  // namespace sagui::spiral
