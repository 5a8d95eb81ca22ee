#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "geometry/vec3.h"
#include "mesh/mesh_view.h"
#include "scene/syntax/expr.h"
#include "text/colours.h"

namespace plumb {

/// The newest scene format that this program reads.
inline constexpr int kSceneFormat = 1;

/// A stretch of a text statement: plain words, `{P}`, `{P|these words}` or `{=expression}`.
struct ProsePart {
  enum class Kind : std::uint8_t { Words, Tinted, Value };
  Kind kind = Kind::Words;
  std::string words;
  Expr expr;  ///< The object that gives the colour, or the value to show. Means nothing for plain words.
};

struct Prose {
  std::string source;  ///< What stood between the quotes, by which a translation knows it.
  std::vector<ProsePart> parts;
};

/// The words for each Hue in a style.
inline constexpr std::array<std::string_view, kHueCount> kHueNames{
    "ink", "grey", "blue", "green", "purple", "orange", "red", "sky", "gold", "pink"};

/// The words for each Colouring in a style.
inline constexpr std::array<std::string_view, 3> kColouringNames{"plain", "heights", "slopes"};

/// How an object is shown. Each style statement that applies adds to it.
struct Appearance {
  std::optional<Hue> hue;
  std::optional<Prose> label;  ///< Replaces the name in the picture. Empty prose means no label.
  bool hidden = false;         ///< Not drawn.
  bool unlisted = false;       ///< Not in the list of objects.
  bool dashed = false;
  bool thin = false;
  bool thick = false;
  bool faint = false;
  bool solid = false;  ///< A surface is nearly opaque.
  bool trail = false;  ///< A point or a vector's tip leaves a line where it has been.
  bool shown = false;  ///< These two undo an earlier line's `hidden` and `trail`.
  bool untrailed = false;
  bool character = false;  ///< A point is drawn as someone standing on it.
  std::optional<Colouring> colouring;
  std::optional<bool> faults;  ///< A mesh's holes and bad triangles are marked.
};

struct Definition {
  /// An unknown, and a solid's lettered corner, share their line with the statement that brings them in.
  enum class Origin : std::uint8_t { Written, Unknown, Corner };

  std::string name;  ///< Empty for an expression or equation alone on a line.
  std::size_t name_at = 0;
  std::optional<Expr> value;  ///< Empty when the line names an object and then goes wrong.
  Origin origin = Origin::Written;
};

struct Unknowns {
  std::vector<Expr> names;
  Type type = Type::Number;
  std::size_t choice = 0;  ///< Which solution they take, counted from 0.
  /// Of the first name's coordinates, how many are to be found. The rest are 0, and each later name has one
  /// more. It is less than 3 for a figure, whose position does not matter.
  std::size_t first_dimension = 3;
};

/// `given`, `minimise` or `maximise`.
struct Condition {
  enum class Role : std::uint8_t { Given, Minimise, Maximise };
  Role role = Role::Given;
  std::optional<Expr> value;  ///< Empty when the line goes wrong. An equality is a test with ==.
};

struct Expectation {
  Expr actual;
  std::optional<Expr> expected;  ///< Empty when `actual` is itself the test.
  std::optional<Expr> tolerance;
};

struct FormatVersion {
  int number = kSceneFormat;
};

struct UpAxis {
  geo::Up up = geo::Up::Z;
};

struct View {
  std::vector<Expr> from_and_to;  ///< It may be empty for the flat view, which then holds the whole scene.
  bool is_flat = false;
  bool is_orthographic = false;
  MeshView meshes;  ///< The level of its cutaway is the value of the next.
  std::optional<Expr> cutaway_level;
};

/// The scene's words say left and right, so its picture must not be mirrored.
struct RightHanded {};

struct Style {
  std::vector<Expr> names;
  Appearance appearance;
};

/// Part of the picture that is not an object.
struct Decoration {
  Expr value;
  Appearance appearance;
};

struct Title {
  std::string full;
  std::string brief;
};

struct Passage {
  enum class Role : std::uint8_t { Text, Verdict, Note };
  Role role = Role::Text;
  Prose prose;
};

struct Result {
  std::string caption;
  std::variant<Expr, Prose> shown;
};

struct Step {
  struct Line {
    std::optional<Expr> subject;  ///< The name that the formula works out, if it is given apart from it.
    Expr formula;
  };
  Prose caption;
  std::vector<Line> lines;
};

struct Preset {
  std::string label;
  std::vector<std::string> definitions;  ///< Each as it would stand on a line of its own.
  std::optional<View> view;
};

/// Who the keys walk, over what, and within what limits.
struct Walk {
  Expr who;
  Expr ground;
  Expr yaw;
  Expr pitch;
  std::optional<Expr> step;
  std::optional<Expr> slope;
  std::optional<Expr> size;
};

/// Opens the Precision section on a measurement, and says how its map starts.
struct Magnifier {
  Expr subject;
  bool is_double = false;
  std::optional<Expr> point;
  bool starts_at_point = false;  ///< The point is the map's first cell, and not its middle.
};

/// A kind of problem. The variations and slips below it are its own, and its `when` says which numbers will
/// do.
struct Exercise {
  struct Drag {
    Expr who;
    Expectation goal;
  };

  Prose prompt;
  Expr key;                  ///< The answer to type, or one place to drag to.
  std::optional<Drag> drag;  ///< Empty when the answer is typed.
};

/// How an exercise chooses some of its inputs.
struct Variation {
  std::vector<Expr> names;
  std::vector<Expr> range;  ///< The least, the most and perhaps the step. Empty if there are choices.
  std::vector<Expr> choices;
};

struct NamedSlip {
  Prose text;
  Expr value;
};

struct Statement {
  std::size_t line = 0;  ///< Counted from 0.
  std::variant<Definition, Expectation, FormatVersion, UpAxis, View, RightHanded, Style, Decoration, Title,
               Passage, Result, Step, Preset, Walk, Magnifier, Exercise, Variation, NamedSlip, Unknowns,
               Condition>
      body;
  std::optional<Expr> condition;  ///< What follows `when`.
};

/// Every expression in the statement, its condition and prose included.
std::vector<const Expr*> expressions_of(const Statement& statement);

/// Every string in the statement that a translation may replace: plain, or prose with placeholders.
using Wording = std::variant<const std::string*, const Prose*>;
std::vector<Wording> wordings_of(const Statement& statement);

}  // namespace plumb
