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

void add_barbs(const Stroke& shaft, float scale, std::vector<Stroke>& strokes) {
  const glm::vec3 whole = shaft.ends[1].at - shaft.ends[0].at;
  const float length = glm::length(glm::vec2(whole));
  if (length < 6 * scale) return;
  const glm::vec3 back = std::min(8 * scale / length, 0.4F) * whole;
  for (const float side : {-0.4F, 0.4F})
    strokes.emplace_back(shaft).ends[0].at = shaft.ends[1].at - back + side * glm::vec3(-back.y, back.x, 0);
}

}  // namespace

void add_wire_batch(const WireBatch& wire_batch, const Lens& lens, const Presentation& how,
                    Picture& picture) {
  constexpr std::size_t kDense = 10'000;
  const float width = (wire_batch.wires.size() > kDense ? 1.0F : 1.6F) * how.scale;
  picture.ground.reserve(picture.ground.size() + wire_batch.wires.size() + kDense);
  for (const WireBatch::Wire& wire : wire_batch.wires) {
    const std::optional<Stroke> stroke =
        stroke_of(wire, lens, (*how.palette)[wire.hue].faded(0.8), width, 2.5 * how.scale);
    if (!stroke) continue;
    picture.ground.push_back(*stroke);
    if (wire.is_arrow) add_barbs(*stroke, how.scale, picture.ground);
  }
  add_bodies(wire_batch.bodies, lens, how, picture);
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
  return owner ? owner : body_at(wire_batch.bodies, lens, pixel);
}

}  // namespace plumb
