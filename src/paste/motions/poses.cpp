#include <algorithm>
#include <utility>

#include "paste/labels/words.h"
#include "paste/motions/written.h"
#include "paste/passes.h"

namespace plumb::paste {
namespace {

using PoseParts = std::vector<Item*>;

constexpr std::string_view kPositionWords = "position pos location loc translation trans origin p t xyz tvec";

bool is_position(const Item& item) {
  if (!item.is(Form::Point) || item.numbers.size() != 3) return false;
  const std::vector<std::string> words = words_of(item.heading.label);
  return words.empty() || is_listed(words.back(), kPositionWords);
}

bool is_scale(const Item& item) {
  if (item.is(Form::Scalar)) return key_of(item.heading.label) == "scale";
  return item.motion() == Motion::Scale;
}

/// The "camera" of `cameraPos` and `camera.rotation`.
std::string owner_of_part(const Item& item) {
  std::string owner;
  for (const std::string& word : words_of(item.heading.label)) {
    if (is_listed(word, kPositionWords) ||
        is_listed(word, "rotation rot orientation quat quaternion q euler angles rpy basis r rvec"))
      break;
    if (word != "local") owner += word;
  }
  return owner;
}

template <class Test>
PoseParts items_that(Items& items, Test test) {
  PoseParts parts;
  for (Item& item : items) {
    if (test(item)) parts.push_back(&item);
  }
  return parts;
}

/// A quaternion is often printed with its Euler angles, and is the more exact.
PoseParts rotations_in(Items& items) {
  PoseParts quaternions =
      items_that(items, [](const Item& item) { return item.definition.starts_with("quat_"); });
  if (!quaternions.empty()) return quaternions;
  return items_that(items, [](const Item& item) {
    const bool is_basis =
        item.is(Form::Matrix) && item.numbers.size() == 9 && !item.heading.says("covariance inertia");
    return item.is(Form::Rotation) || is_basis;
  });
}

/// The position, the rotation and any scale of each pose. None unless they come in turn.
std::vector<PoseParts> poses_in(Items& items) {
  const PoseParts rotations = rotations_in(items);
  if (rotations.empty()) return {};
  const PoseParts positions = items_that(items, is_position);
  const PoseParts scales = items_that(items, is_scale);
  if (positions.size() != rotations.size() || (!scales.empty() && scales.size() != rotations.size()))
    return {};
  std::vector<PoseParts> poses;
  for (std::size_t i = 0; i < rotations.size(); ++i) {
    PoseParts parts{positions[i], rotations[i]};
    if (!scales.empty()) parts.push_back(scales[i]);
    const std::string owner = owner_of_part(*positions[i]);
    const std::string other = owner_of_part(*rotations[i]);
    const bool is_whole = scales.empty() || scales[i]->is(Form::Scalar) || scales[i]->numbers.size() == 3;
    if (!is_whole || (!owner.empty() && !other.empty() && owner != other) ||
        (i > 0 && std::ranges::min(parts) < std::ranges::max(poses.back())))
      return {};
    poses.push_back(std::move(parts));
  }
  return poses;
}

/// It takes the place of its earliest part. The others are left as shapes with no formula.
void make_pose(const PoseParts& parts) {
  Item& earliest = *std::ranges::min(parts);
  Item pose;
  pose.form = Form::Shape;
  pose.line = earliest.line;
  pose.offset = earliest.offset;
  pose.stem = "pose";
  const bool has_scale = parts.size() == 3;
  if (parts[1]->is(Form::Rotation)) {
    pose.formula = has_scale ? "transform({0}, {1}, {2})" : "transform({0}, {1})";
  } else {
    pose.formula = has_scale ? "translation({0} - (0, 0, 0)) * {1} * scaling({2})"
                             : "translation({0} - (0, 0, 0)) * {1}";
  }
  for (Item* item : parts) {
    Item& part = pose.parts.emplace_back(std::exchange(*item, {}));
    item->form = Form::Shape;
    if (part.is(Form::Foreign)) part.form = Form::Vector;
    if (part.name.empty()) part.name = part.heading.label;
  }
  earliest = std::move(pose);
}

}  // namespace

void gather_poses(Items& items) {
  for (const PoseParts& parts : poses_in(items)) make_pose(parts);
  std::erase_if(items, [](const Item& item) { return item.is(Form::Shape) && item.formula.empty(); });
  for (Item& item : items) {
    if (item.motion() != Motion::Scale || item.numbers.size() != 3) continue;
    item.form = Form::Matrix;
    item.definition = "scaling(<" + listed(item.numbers) + ">)";
  }
}

}  // namespace plumb::paste
