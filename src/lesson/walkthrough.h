#pragma once

#include "lesson/page.h"

// Which working is shown, and how the picture grows with its steps.

namespace plumb {

/// The objects that the expressions name, and with `and_their_needs`, all that those follow from.
std::vector<bool> objects_in(const Scene& scene, const std::vector<const Expr*>& expressions,
                             bool and_their_needs);

/// The selected object if it is a measurement. Otherwise the last result, unless the scene has its own steps.
std::optional<std::size_t> subject_to_work(const Scene& scene, const Page& page,
                                           std::optional<std::size_t> selected);

/// The working of that subject, or else the scene's own steps.
Solution walkthrough_of(const Styles& styles, const Page& page, std::optional<std::size_t> subject);

/// Veils what comes later than that many of the steps, and returns what those steps add to the picture.
std::vector<Sketch> stop_after(std::size_t steps, const Solution& solution,
                               std::optional<std::size_t> subject, Styles& styles);

}  // namespace plumb
