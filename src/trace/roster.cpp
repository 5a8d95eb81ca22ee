#include "trace/roster.h"

#include <algorithm>
#include <array>

#include "trace/lines.h"
#include "trace/name_paths.h"
#include "trace/outline.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

// After the theme's own come cyan, indigo, brown, olive, slate and wine.
constexpr std::array kBodyHues{Hue::Sky,
                               Hue::Purple,
                               Hue::Gold,
                               Hue::Pink,
                               hue_of_rgb(0x00A0BE),
                               hue_of_rgb(0x4A45C8),
                               hue_of_rgb(0x8D5F48),
                               hue_of_rgb(0x7FA01E),
                               hue_of_rgb(0x4F6478),
                               hue_of_rgb(0x86284F)};
constexpr std::size_t kThemeHues = 4;
constexpr std::size_t kLinesToLookAt = 2000;

/// Names that count up, such as box1 and box2, differ by 1.
std::size_t hash_of_name(std::string_view name) {
  std::uint32_t hash = 0;
  for (const char c : name) hash = 37 * hash + static_cast<unsigned char>(c);
  return hash;
}

}  // namespace

void Roster::clear() {
  const std::scoped_lock lock(mutex_);
  models_.clear();
  mesh_recordings_.clear();
  hues_.clear();
  first_plane_.clear();
  early_lines_ = 0;
}

// Only this thread changes anything, so it reads with no lock.
void Roster::note_line(std::string_view line, std::size_t frame) {
  if (const std::optional<BodyLine> body = body_line(line)) {
    give_colour(body->name);
    const std::string model = name_of_path(body->model);
    if (models_.contains(model) || model == name_of_path(body->name)) return;
    const std::scoped_lock lock(mutex_);
    models_.insert(model);
  } else if (frame <= 1 && ++early_lines_ <= kLinesToLookAt) {
    const std::optional<Outline> shape = outline_of(line);
    if (shape && is_solid(shape->type) && frame == 1) give_colour(shape->name);
    if (shape && shape->type == Type::Plane && first_plane_.empty()) {
      const std::scoped_lock lock(mutex_);
      first_plane_ = shape->name;
    }
  }
}

void Roster::give_colour(std::string_view path) {
  if (hues_.size() == kBodyHues.size() || hues_.contains(path)) return;
  const std::scoped_lock lock(mutex_);
  hues_.emplace(path, kBodyHues[hues_.size()]);
}

void Roster::note_mesh(std::string_view path) {
  const std::scoped_lock lock(mutex_);
  ++mesh_recordings_[std::string(path)];
}

bool Roster::is_model(std::string_view name) const {
  const std::scoped_lock lock(mutex_);
  return models_.contains(name);
}

bool Roster::is_ground(std::string_view path) const {
  const std::scoped_lock lock(mutex_);
  const auto known = mesh_recordings_.find(path);
  return known == mesh_recordings_.end() || known->second == 1 || mesh_recordings_.size() == 1;
}

Hue Roster::hue_of(std::string_view path, Type type) const {
  if (type == Type::Point) return Hue::Blue;
  if (type == Type::Mesh && is_ground(path)) return Hue::Green;
  if (type == Type::Vector && path.find('/') != std::string_view::npos) return Hue::Ink;
  const std::scoped_lock lock(mutex_);
  const auto is_posed = [&](const auto& mesh) { return models_.contains(name_of_path(mesh.first)); };
  if (type == Type::Plane && path == first_plane_ && std::ranges::all_of(mesh_recordings_, is_posed))
    return Hue::Green;
  if (type != Type::Mesh && !is_solid(type)) return kBodyHues[hash_of_name(path) % kThemeHues];
  const auto known = hues_.find(path);
  return known != hues_.end() ? known->second : kBodyHues[hash_of_name(path) % kBodyHues.size()];
}

}  // namespace plumb
