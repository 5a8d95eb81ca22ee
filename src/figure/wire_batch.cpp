#include "figure/wire_batch.h"

#include "figure/clipping.h"

namespace plumb {
namespace {

std::optional<Stroke> stroke_of(const WireBatch::Wire& wire, const Lens& lens, Rgba colour, float width,
                                double lift) {
  const auto ends = clip_line(lens, {wire.from, colour}, {wire.to, colour}, lift);
  if (!ends) return std::nullopt;
  const bool is_dot = wire.from == wire.to;
  return Stroke{*ends, is_dot ? 3 * width : width, 0, 0, is_dot, std::nullopt};
}

}  // namespace

void add_wire_batch(const WireBatch& wire_batch, const Lens& lens, const Presentation& how,
                    Picture& picture) {
  constexpr std::size_t kDense = 10'000;
  const float width = (wire_batch.wires.size() > kDense ? 1.0F : 1.6F) * how.scale;
  picture.ground.reserve(picture.ground.size() + wire_batch.wires.size() + kDense);
  for (const WireBatch::Wire& wire : wire_batch.wires) {
    if (const std::optional<Stroke> stroke =
            stroke_of(wire, lens, (*how.palette)[wire.hue].faded(0.8), width, 2.5 * how.scale))
      picture.ground.push_back(*stroke);
  }
}

std::optional<std::uint32_t> owner_at(const WireBatch& wire_batch, const Lens& lens, dvec2 pixel,
                                      double reach) {
  std::optional<std::uint32_t> owner;
  for (const WireBatch::Wire& wire : wire_batch.wires) {
    const std::optional<Stroke> stroke = stroke_of(wire, lens, {}, 1, 0);
    if (!stroke || distance_to(*stroke, pixel) > reach) continue;
    reach = distance_to(*stroke, pixel);
    owner = wire.owner;
  }
  return owner;
}

}  // namespace plumb
