#include "paste/labels/kinds.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "paste/labels/words.h"
#include "text/language.h"
#include "text/lookup.h"

namespace plumb::paste {
namespace {

constexpr std::string_view kQuaternion = phrase("a rotation given as a quaternion");
constexpr std::string_view kEuler = phrase("a rotation given as Euler angles");
constexpr std::string_view kRotation = phrase("a rotation");
constexpr std::string_view kMatrix = phrase("a matrix");

/// Of the rows for one word, the first whose counts fit is taken.
constexpr std::array<ForeignKind, 22> kForeignKinds{{
    {kQuaternion, "quaternion quat dquat fquat qua quaternionf quaterniond quatf quatd =btquadword", "", "",
     Motion::Quaternion},
    {kQuaternion, "=q rotation rot orientation attitude xyzw wxyz", "4", "q0 q1 q2 q3,w i j k",
     Motion::Quaternion},
    {kEuler, "euler rotator rpy ypr hpr angles ang setang viewangles =glmradians =npradians =npdeg2rad", "",
     "pitch yaw roll,p y r,heading pitch roll", Motion::Euler},
    {kEuler, "rotation rot orientation attitude angle", "3", "rx ry rz,phi theta psi,alpha beta gamma",
     Motion::Euler},
    {kRotation, "axisangle angleaxis axisd axisf =glrotatef =glrotated", "1 2 3 4 5", "", Motion::AxisAngle},
    {kRotation, "rotvec rvec", "", "", Motion::RotationVector},
    {kRotation, "rotation rot rotate orientation", "", "", Motion::Rotation},
    {kMatrix, "mat dmat fmat basis covariance inertia projection =float4x4 =float3x3 =float3x4 =float4x3",
     "4 6 8 9 12 16 27 32 36 48",
     "column0 column1 column2 column3,col0 col1 col2 col3,xplane yplane zplane wplane", Motion::Matrix},
    {kMatrix, "matrix xmmatrix xmfloat dxmatrix", "4 9 12 16 27 48", "", Motion::Matrix},
    {kMatrix, "=axes =simdfloat3x3", "9", "", Motion::Matrix},
    {kMatrix, "=col =columns", "16 32", "", Motion::Matrix},
    {kMatrix, "=elements", "9 16", "", Motion::Matrix},
    {phrase("a transform matrix"), "transform transformation xform affine isometry trs compose",
     "6 7 9 10 12 15 16", "", Motion::Transform},
    {phrase("a pose"), "pose", "6 7 12 16", "", Motion::Transform},
    {phrase("a scale"), "scale scaling", "2 3", "sx sy sz", Motion::Scale},
    {phrase("a colour"), "color colour rgb rgba hsv hsl albedo tint diffuse specular emissive 色", "",
     "r g b a,red green blue alpha,h s v"},
    {phrase("texture coordinates"), "uv uvw texcoord =vt", "", ""},
    {phrase("indices"), "indices =faces simplices", "", ""},
    {phrase("an array's size"), "=shape stride =torchsize", "2 3 4", ""},
    {phrase("an array's size"), "=size", "2", ""},
    {phrase("latitude and longitude"), "latlon latlng lonlat lnglat =gps", "2 3",
     "lat lon lng long alt,latitude longitude altitude"},
    {phrase("what looks like a rotation given as a quaternion"), "=unitfour", "4", "", Motion::Quaternion},
}};

constexpr std::string_view kPlaces =
    "position pos point pt origin center centre location loc translation vertex vertices pivot eye corner "
    "=at "
    "位置 座標";
constexpr std::string_view kDirections =
    "dir direction normal nrm =vn velocity vel acceleration accel acc force torque impulse momentum gravity "
    "axis tangent bitangent binormal forward fwd =up =right offset delta displacement gradient linear "
    "angular "
    "extent size dimensions 方向 法線 速度";

struct Senses {
  Role role = Role::None;
  std::vector<const ForeignKind*> kinds;
};

const Senses* senses_of(std::string_view word) {
  static const auto kVocabulary = [] {
    std::unordered_map<std::string_view, Senses> all;
    for (const std::string_view known : split_at(kPlaces, ' ')) all[known].role = Role::Place;
    for (const std::string_view known : split_at(kDirections, ' ')) all[known].role = Role::Direction;
    for (const ForeignKind& kind : kForeignKinds) {
      for (const std::string_view known : split_at(kind.words, ' ')) all[known].kinds.push_back(&kind);
    }
    return all;
  }();
  auto found = kVocabulary.find(word);
  if (found == kVocabulary.end() && word.ends_with('s'))
    found = kVocabulary.find(word.substr(0, word.size() - 1));
  return found == kVocabulary.end() ? nullptr : &found->second;
}

/// `m00`, `M44` and Unity's `e03`.
bool is_matrix_entry(const std::string& key) {
  return key.size() == 3 && among(key[0], "mera") && among(key[1], "01234") && among(key[2], "01234");
}

/// The word, or the one that it and the next stand for.
std::string_view term_at(const std::vector<std::string>& words, std::size_t i) {
  const std::string pair = i + 1 < words.size() ? words[i] + " " + words[i + 1] : "";
  if (pair == "axis angle" || pair == "angle axis") return "axisangle";
  if (pair == "yaw pitch" || pair == "pitch yaw") return "euler";
  return words[i];
}

constexpr std::size_t kMaxWords = 24;

}  // namespace

void Heading::add_words(std::string_view text) {
  std::vector<std::string> parts = words_of(text);
  if (parts.empty()) return;
  parts.push_back("=" + key_of(text));
  std::ranges::reverse(parts);  // The last word of `rotationCentre` says what it is.
  add_words(parts);
}

void Heading::add_words(const std::vector<std::string>& more) {
  for (const std::string& word : more) {
    if (words.size() < kMaxWords) words.push_back(word);
  }
}

bool Heading::says(std::string_view list) const {
  if (words.empty()) return false;
  const auto has = [&](std::string_view wanted) {
    return std::ranges::any_of(words, [&](std::string_view word) {
      return word == wanted || (word.ends_with('s') && word.substr(0, word.size() - 1) == wanted);
    });
  };
  return std::ranges::any_of(split_at(list, ' '), [&](std::string_view entry) {
    const std::size_t plus = entry.find('+');
    return has(entry.substr(0, plus)) && (plus == std::string_view::npos || has(entry.substr(plus + 1)));
  });
}

Meaning meaning_of(const Heading& heading, std::size_t count_of_numbers) {
  for (std::size_t i = 0; i < heading.words.size(); ++i) {
    const std::string& word = heading.words[i];
    if (word == "aligned") break;  // The axis of an AxisAlignedBox is no direction.
    const Senses* senses = senses_of(term_at(heading.words, i));
    if (senses == nullptr) continue;
    for (const ForeignKind* kind : senses->kinds) {
      if (kind->counts.empty() ? count_of_numbers > 1
                               : is_listed(std::to_string(count_of_numbers), kind->counts))
        return {Role::None, kind};
    }
    if (senses->role != Role::None) return {senses->role, nullptr};
  }
  return {};
}

const ForeignKind* kind_with_fields(std::span<const std::string> keys) {
  static const auto kSets = [] {
    std::vector<std::pair<std::string_view, const ForeignKind*>> sets;
    for (const ForeignKind& kind : kForeignKinds) {
      for (const std::string_view set : split_at(kind.fields, ',')) sets.emplace_back(set, &kind);
    }
    return sets;
  }();
  if (std::ranges::all_of(keys, is_matrix_entry)) return kind_named("matrix");
  for (const auto& set : kSets) {
    if (std::ranges::all_of(keys, [&](const std::string& key) { return is_listed(key, set.first); }))
      return set.second;
  }
  return nullptr;
}

const ForeignKind* kind_named(std::string_view word) {
  return find_row_if(kForeignKinds, [&](const ForeignKind& kind) { return is_listed(word, kind.words); });
}

}  // namespace plumb::paste
