#include "trace/regression.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "mesh/mesh.h"
#include "text/language.h"
#include "text/utf8.h"
#include "trace/cpp_text.h"
#include "trace/mesh_excerpt.h"
#include "trace/outline.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxCases = 20;

bool fits_float(double x) {
  return !std::isfinite(x) ||
         (std::abs(x) <= std::numeric_limits<float>::max() && static_cast<float>(x) == x);
}

/// The shortest decimal that the compiler reads as the same bits.
std::string literal_of(double x, bool is_float) {
  if (std::isnan(x)) return "NAN";
  if (std::isinf(x)) return x > 0 ? "INFINITY" : "-INFINITY";
  std::string text = is_float ? fmt::format("{}", static_cast<float>(x)) : fmt::format("{}", x);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return is_float ? text + "f" : text;
}

std::string literal_of(const Double3& v, bool is_float) {
  return fmt::format("{{{}, {}, {}}}", literal_of(v.x, is_float), literal_of(v.y, is_float),
                     literal_of(v.z, is_float));
}

Double3 doubles_of(const Value& value) {
  if (is_scalar(value.type)) return {value.number().nearest_double(), 0, 0};
  return {value.vec().x.nearest_double(), value.vec().y.nearest_double(), value.vec().z.nearest_double()};
}

class Case {
 public:
  explicit Case(const Verdict& verdict) : verdict_(verdict), place_(verdict.place) {}

  std::string body() {
    if (!is_of_test(verdict_)) return not_a_number();
    const Expr& subject = subject_of(place_);
    const Evaluated query = place_.bindings->evaluate(subject, place_.entry);
    is_float_ = query.lineage.precision.is_float();
    const Expr& whole = expectation_at(place_).actual;
    for_each_name(whole, [&](const Expr& name) { add_input(name, place_); });
    for (const auto& [name, mesh] : meshes_) add_mesh(name, *mesh, query.value);
    text_ += fmt::format(
        "\n  {}", cpp_comment(fmt::format("{}, as the program gave it. Replace this with a call to your code",
                                          text_of(whole, place_))));
    if (place_.about().kind == Block::Kind::Expect || !verdict_.exact)
      return text_ + fmt::format("  bool holds = {};\n\n  EXPECT_TRUE(holds);\n", !verdict_.is_marked);
    return text_ + answer(*verdict_.exact);
  }

 private:
  std::string identifier(std::string_view name, std::string_view part = {}) {
    const std::optional<std::string_view> earlier = name_in_prev(name);
    return identifiers_.take(earlier ? std::string(*earlier) + "_prev" : std::string(name), part);
  }

  void declare(const std::string& name, const std::vector<Double3>& parts,
               std::optional<double> number = std::nullopt) {
    const bool is_float =
        is_float_ && fits_float(number.value_or(0)) && std::ranges::all_of(parts, [](const Double3& v) {
          return fits_float(v.x) && fits_float(v.y) && fits_float(v.z);
        });
    std::vector<std::string> literals;
    literals.reserve(parts.size());
    for (const Double3& part : parts) literals.push_back(literal_of(part, is_float));
    text_ += fmt::format("  [[maybe_unused]] const {} {}", is_float ? "float" : "double", name);
    if (number) {
      text_ += fmt::format(" = {};\n", literal_of(*number, is_float));
    } else if (parts.size() == 1) {
      text_ += fmt::format("[3] = {};\n", literals[0]);
    } else {
      text_ += fmt::format("[{}][3] = {{\n      {}}};\n", parts.size(), fmt::join(literals, ",\n      "));
    }
  }

  void add_outline(const std::string& name, const Outline& outline) {
    const auto& [a, b, c] = outline.parts;
    if (has_place(outline.type)) inputs_.push_back({a, {}});
    if (is_span(outline.type)) inputs_.back().direction = outline.type == Type::Segment ? b - a : b;
    if (outline.type == Type::Number) declare(identifier(name), {}, outline.number);
    if (has_coordinates(outline.type)) declare(identifier(name), {a});
    if (!is_shape(outline.type)) return;
    const ShapeKind& kind = shape_kind(outline.type);
    const std::size_t points = kind.count(ShapePart::Role::Point);
    if (kind.has_vector()) {
      declare(identifier(name, "origin"), {a});
      declare(identifier(name, kind.count(ShapePart::Role::Normal) > 0 ? "normal" : "direction"), {b});
    } else {
      declare(identifier(name, points == 1 ? "centre" : ""),
              {outline.parts.data(), outline.parts.data() + points});
    }
    if (kind.has_radius()) declare(identifier(name, "radius"), {}, outline.number);
  }

  void add_input(const Expr& name, const Place& in) {
    const std::optional<Place> place = in.bindings->find(name.text, in.entry);
    if (!place || !seen_.insert(name.text).second) return;
    if (character_count(name.text) != name.text.size()) text_ += "  " + cpp_comment(place->name());
    const Evaluated& found = place->bindings->value(place->entry);
    const std::optional<Value>& value = found.value;
    const std::optional<Outline> outline = outline_of(place->text());
    const Expr* definition = place->bindings->definition(place->entry);
    if (outline && !outline->pose) {
      add_outline(name.text, *outline);
    } else if (found.points) {
      const LargeVector<Double3>& points = found.points->soup().vertices;
      declare(identifier(name.text), {points.begin(), points.end()});
    } else if (value && value->is_defined() && value->type == Type::Mesh) {
      meshes_.emplace_back(name.text, value->shared_mesh());
    } else if (outline && definition != nullptr) {
      inputs_.push_back({outline->parts[0], {}});
      add_parts(name.text, *definition, *place);
    } else if (!value || !value->is_defined() || (!is_scalar(value->type) && !is_spatial(value->type)) ||
               (is_shape(value->type) && !shape_kind(value->type).is_plain())) {
      text_ += "  " + cpp_comment(place->text());
    } else {
      add_outline(name.text, is_scalar(value->type) ? Outline{{}, Type::Number, {}, doubles_of(*value).x}
                                                    : outline_of(*value));
    }
  }

  /// The numbers of a pose, a body or an oriented box as the program had them, and a body's model.
  void add_parts(const std::string& name, const Expr& expr, const Place& in,
                 std::string_view vector = "scale") {
    const bool is_quaternion = expr.calls(Fn::QuatXyzw) || expr.calls(Fn::QuatWxyz);
    if (expr.kind == Expr::Kind::Name) {
      add_input(expr, in);
    } else if (expr.kind == Expr::Kind::Call && !is_quaternion) {
      for (const Expr& part : expr.parts)
        add_parts(name, part, in, expr.builds(Type::OrientedBox) ? "half" : vector);
    } else {
      std::string_view part = expr.kind == Expr::Kind::Point ? "position" : vector;
      if (is_quaternion) part = expr.calls(Fn::QuatXyzw) ? "xyzw" : "wxyz";
      add_array(identifier(name, expr.kind == Expr::Kind::Matrix ? "rows" : part), expr, in);
    }
  }

  /// Of a matrix, or of anything else whose parts are numbers.
  void add_array(const std::string& array, const Expr& expr, const Place& in) {
    std::vector<double> numbers(expr.parts.size());
    std::ranges::transform(expr.parts, numbers.begin(), [&](const Expr& part) {
      return doubles_of(in.bindings->evaluate(part, in.entry).value.value_or(number_value(0))).x;
    });
    const bool is_float = is_float_ && std::ranges::all_of(numbers, fits_float);
    const bool is_matrix = expr.kind == Expr::Kind::Matrix;
    const std::size_t width = is_matrix ? expr.column_count() : numbers.size();
    std::string rows = "{";
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (i > 0) rows += i % width == 0 ? "}, {" : ", ";
      rows += literal_of(numbers[i], is_float);
    }
    text_ += fmt::format("  [[maybe_unused]] const {} {}", is_float ? "float" : "double", array);
    text_ += is_matrix ? fmt::format("[{}][{}] = {{{}}}}};\n", numbers.size() / width, width, rows)
                       : fmt::format("[{}] = {}}};\n", width, rows);
  }

  /// Where a triangle may have had a part in either answer.
  [[nodiscard]] std::vector<geo::Span<double>> suspects(const std::optional<Value>& exact) const {
    std::vector<geo::Span<double>> places = inputs_;
    if (exact && exact->on_mesh) {
      const auto [a, b, c] = exact->on_mesh->mesh->corners(exact->on_mesh->triangle);
      places.push_back({(a + b + c) / 3.0, {}});
    }
    if (const std::optional<Value>& claimed = verdict_.claimed;
        claimed && claimed->is_defined() && claimed->type == Type::Point)
      places.push_back({doubles_of(*claimed), {}});
    const Expr& subject = subject_of(place_);

    if (subject.traits().stands && !inputs_.empty())
      places.push_back(
          {inputs_[0].origin, geo::unit_axis<double>(geo::axis_of(place_.bindings->surroundings().up))});
    if (const auto* sweep = exact ? exact->find<SweepEvidence>() : nullptr)
      places.push_back({geo::to_double(sweep->start()), geo::to_double(sweep->motion)});
    return places;
  }

  void add_mesh(const std::string& name, const Mesh& mesh, const std::optional<Value>& exact) {
    const std::vector<std::size_t> kept = triangles_near(mesh, suspects(exact));
    if (kept.empty()) return;
    if (kept.size() < mesh.size())
      text_ +=
          fmt::format("  // The {} of the mesh's {} triangles that are near the inputs and the answers.\n",
                      kept.size(), mesh.size());
    const bool is_float = is_float_ && std::ranges::all_of(mesh.soup().vertices, [](const Double3& v) {
                            return fits_float(v.x) && fits_float(v.y) && fits_float(v.z);
                          });
    text_ += fmt::format("  [[maybe_unused]] const {} {}[{}][3][3] = {{\n", is_float ? "float" : "double",
                         identifier(name), kept.size());
    for (const std::size_t triangle : kept) {
      const auto [a, b, c] = mesh.corners(triangle);
      text_ += fmt::format("      {{{}, {}, {}}},\n", literal_of(a, is_float), literal_of(b, is_float),
                           literal_of(c, is_float));
    }
    text_ +=
        fmt::format("  }};\n  [[maybe_unused]] const int {} = {};\n", identifier(name, "count"), kept.size());
  }

  /// The declarations of what the program said, and then the assertions.
  [[nodiscard]] std::string answer(const Value& exact) const {
    const std::optional<Value>& claimed = verdict_.claimed;

    const bool has_claim = claimed && claimed->is_defined();
    const bool may_miss = !exact.is_defined() || (claimed && !has_claim) || !is_simple(exact.type);
    std::string given;
    std::string checks;
    if (exact.type == Type::Boolean) {
      given = fmt::format("bool answer = {};", has_claim && claimed->boolean());
      if (exact.is_defined())
        checks = exact.boolean() ? "  EXPECT_TRUE(answer);\n" : "  EXPECT_FALSE(answer);\n";
    } else if (exact.type == Type::Text) {
      given = fmt::format("const char* answer = {};", cpp_string(has_claim ? claimed->text() : ""));
      if (exact.is_defined()) checks = fmt::format("  EXPECT_STREQ(answer, {});\n", cpp_string(exact.text()));
    } else if (is_numeric(exact.type)) {
      given = claimed_numbers(exact.type);
      if (exact.is_defined()) checks = nearness(exact);
    }
    if (!may_miss) return fmt::format("  {}\n\n{}", given, checks);
    return fmt::format("{}  bool found = {};\n\n  {}\n{}",
                       given.empty() ? "" : "  [[maybe_unused]] " + given + "\n", has_claim || !claimed,
                       exact.is_defined() ? "ASSERT_TRUE(found);" : "EXPECT_FALSE(found);", checks);
  }

  [[nodiscard]] std::string claimed_numbers(Type type) const {
    const std::optional<Value>& claimed = verdict_.claimed;
    const double none = claimed ? 0 : NAN;
    const Double3 said = claimed && claimed->is_defined() ? doubles_of(*claimed) : Double3{none, none, none};
    const bool is_float = is_float_ && largest(said) < std::numeric_limits<float>::max();
    return fmt::format(
        "{} answer{};", is_float ? "float" : "double",
        is_scalar(type) ? " = " + literal_of(said.x, is_float) : "[3] = " + literal_of(said, is_float));
  }

  [[nodiscard]] std::string nearness(const Value& exact) const {
    const Double3 right = doubles_of(exact);
    const double reach = reach_of_claim(place_);
    std::string checks;
    for (std::size_t axis = 0; axis < (is_scalar(exact.type) ? 1U : 3U); ++axis)
      checks += fmt::format(
          "  EXPECT_NEAR(answer{}, {}, {});\n", is_scalar(exact.type) ? "" : fmt::format("[{}]", axis),
          literal_of(right[axis], false), std::isfinite(reach) ? fmt::format("{:.3g}", reach) : "INFINITY");
    return checks;
  }

  std::string not_a_number() {
    return "  " + cpp_comment(place_.text()) +
           "  // Replace this with a call to the code that made it.\n  double answer = NAN;\n\n  "
           "EXPECT_FALSE(std::isnan(answer));\n";
  }

  const Verdict& verdict_;
  Place place_;
  bool is_float_ = false;
  std::string text_;
  std::set<std::string> seen_;
  CppNames identifiers_;
  std::vector<geo::Span<double>> inputs_;
  std::vector<std::pair<std::string, std::shared_ptr<const Mesh>>> meshes_;
};

}  // namespace

std::string regression_test(const Frame& frame) {
  std::vector<Verdict> verdicts = verdicts_of(frame);
  const bool has_marks = std::ranges::any_of(verdicts, &Verdict::is_marked);
  std::erase_if(verdicts, [&](const Verdict& verdict) {
    return has_marks ? !verdict.is_marked : verdict.kind != Verdict::Kind::Agrees || !is_of_test(verdict);
  });
  if (verdicts.empty()) throw std::runtime_error(tr("frame {} has no claim or rule to test", frame.number));
  std::string text = "#include <gtest/gtest.h>\n\n#include <cmath>\n";
  for (std::size_t i = 0; i < std::min(verdicts.size(), kMaxCases); ++i) {
    const Verdict& verdict = verdicts[i];
    const std::string about =
        verdict.is_marked ? verdict.message : std::string(text_of(subject_of(verdict.place), verdict.place));
    text += fmt::format("\n{}TEST(Trace, Frame{}Line{}{}) {{\n{}}}\n",
                        cpp_comment(verdict.source.empty() ? about : verdict.source + ": " + about),
                        frame.number, verdict.line, verdict.file.empty() ? "" : fmt::format("Rule{}", i + 1),
                        Case(verdict).body());
  }
  if (verdicts.size() > kMaxCases)
    text += fmt::format("\n// The frame has {} more, which are left out.\n", verdicts.size() - kMaxCases);
  return text;
}

}  // namespace plumb
