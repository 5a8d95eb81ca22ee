#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <concepts>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "explain/scene_drawing.h"
#include "hunt/generator.h"
#include "hunt/judge.h"
#include "interact/handles.h"
#include "interact/tools.h"
#include "precision/report.h"
#include "precision/rules/rule.h"
#include "scene/eval/expectations.h"
#include "support/scenes.h"
#include "support/verdicts.h"
#include "trace/frame.h"
#include "trace/wireframe.h"
#include "value/shape_table.h"
#include "value/value_json.h"
#include "working/recipes/recipe.h"
#include "working/solution.h"

// Each row of the tables is tried in every layer, so that a failure names the shape and the part that it
// lacks.

namespace plumb::test {
namespace {

using Role = ShapePart::Role;
using testing::HasSubstr;

template <class T>
concept Ordered = requires(T a) { a < a; } || requires(T a) { a <= a; } || requires(T a) { a > a; } ||
                  requires(T a) { a >= a; };
static_assert(!Ordered<Type> && Ordered<Category>, "Types must not be compared by their positions.");

TEST(Kinds, NoSourceTurnsATypeIntoANumber) {
  const Finished found = shell(
      R"(grep -rnE 'static_cast<(plumb::)?Type>|static_cast<[a-z_:0-9]+>\(([a-z_.>-]*type|Type::\w+)\)|row_of\(' )"
      "app src --include=*.h --include=*.cpp",
      SOURCE_FOLDER);
  std::istringstream lines(found.out);
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count)
    EXPECT_THAT(line, testing::StartsWith("src/value/kind.h"));
  EXPECT_GT(count, 0) << found.err;
}

TEST(FunctionTable, HasAFunctionForEveryId) {
  std::set<Fn> ids;
  for (const Function* function : all_functions()) ids.insert(function->traits.id);
  for (const char* name : {"and", "or", "not"}) ids.insert(find_operator(name)->front().traits.id);
  for (int id = 0; id < static_cast<int>(Fn::Count); ++id)
    EXPECT_TRUE(ids.contains(static_cast<Fn>(id))) << "no entry has Fn number " << id;
}

TEST(FunctionTable, HasEveryNameThatARecipeOrARuleIsFor) {
  const auto expect_known = [](const std::vector<std::string_view>& names) {
    for (const std::string_view name : names) {
      const Overloads* forms = find_operator(name) != nullptr ? find_operator(name) : find_function(name);
      EXPECT_TRUE(forms != nullptr && forms->front().name == name) << name;
    }
  };
  for (const Recipe& recipe : all_recipes()) expect_known(recipe.functions);
  for (const auto& rule : precision::all_rules<double>()) expect_known(rule.first);
}

class EveryShape : public testing::TestWithParam<const ShapeKind*> {
 protected:
  /// Its first point is (1, 2, 3), and its radius is 1/2.
  static std::vector<std::string> sample_parts() {
    const std::array points{"(1, 2, 3)", "(4, 6, 5)", "(-2, 5, 4)", "(0, 1, 9)"};
    std::vector<std::string> texts;
    for (const ShapePart& part : GetParam()->parts) {
      const std::map<Role, const char*> others{{Role::Radius, "0.5"},
                                               {Role::Direction, "<2, -1, 2>"},
                                               {Role::Normal, "<2, -1, 2>"},
                                               {Role::HalfExtents, "<1, 2, 3>"},
                                               {Role::Rotation, "rotation(<0, 0, 1>, 90°)"}};
      texts.emplace_back(part.role == Role::Point ? points.at(texts.size()) : others.at(part.role));
    }
    return texts;
  }
  /// With a mark for a point, a vector and a number.
  [[nodiscard]] std::string pattern(const char* point, const char* vector, const char* number) const {
    std::vector<std::string> marks;
    for (const ShapePart& part : kind.parts) {
      const char* other = part.role == Role::Radius ? number : vector;
      marks.emplace_back(part.role == Role::Point ? point : other);
    }
    return kind.call(marks);
  }

  const ShapeKind& kind = *GetParam();
  const std::string name{name_of(kind.type)};
  const std::string text = kind.call(sample_parts());
  const Scene scene{"S = " + text};
};

INSTANTIATE_TEST_SUITE_P(Table, EveryShape, testing::ValuesIn([] {
                           std::vector<const ShapeKind*> all;
                           for (const ShapeKind& kind : shape_kinds()) all.push_back(&kind);
                           return all;
                         }()),
                         [](const auto& row) {
                           return fmt::format("{}_{}", name_of(row.param->type), row.index);
                         });

TEST_P(EveryShape, CanBeTypedAndIsPrintedAsItWasTyped) {
  EXPECT_EQ(value_of(scene, "S").type, kind.type);
  EXPECT_EQ(exact_text(value_of(scene, "S")), text);
}

TEST_P(EveryShape, HasTheCoreAndSolidityThatItsRowSays) {
  const Value value = value_of(scene, "S");
  EXPECT_EQ(geo::is_solid(value.shape()), kind.is_solid);
  const Number radius = geo::rounded(value.shape()).radius;
  EXPECT_EQ(sign(radius) > 0, is_rounded(kind.type));
  std::vector<std::string> parts = sample_parts();
  if (is_rounded(kind.type)) parts.pop_back();
  const Value bare = value_of(is_shape(kind.core) ? shape_kind(kind.core).call(parts) : parts[0]);
  EXPECT_EQ(geo::without_radius(value.shape()).index(),
            kind.type == Type::OrientedBox
                ? Shape(geo::hexahedron(geo::corners_of(geo::rounded(bare.shape()).core))).index()
                : bare.shape().index());
}

TEST_P(EveryShape, HasEachPartInJson) {
  const nlohmann::ordered_json json = value_json(value_of(scene, "S"));
  EXPECT_EQ(json["type"], name);
  EXPECT_EQ(json["value"]["points"].size(), kind.count(Role::Point));
  EXPECT_EQ(json["value"]["points"][0].dump(), "[1,2,3]");
  EXPECT_EQ(json["value"].contains("direction"), kind.count(Role::Direction) > 0);
  EXPECT_EQ(json["value"].contains("normal"), kind.count(Role::Normal) > 0);
  EXPECT_EQ(json["value"].value("radius", 0.0), kind.has_radius() ? 0.5 : 0);
}

TEST_P(EveryShape, EqualsItselfAndNotAMovedCopy) {
  EXPECT_TRUE(value_of(fmt::format("{0} == move(move({0}, i), -i)", text)).boolean());
  EXPECT_TRUE(value_of(fmt::format("{0} != move({0}, i)", text)).boolean());
}

TEST_P(EveryShape, IsDrawn) {
  const Figure figure = figure_of(Styles(scene));
  EXPECT_FALSE(figure.surfaces.empty() && figure.paths.empty());
  EXPECT_EQ(figure.surfaces.empty(), is_span(kind.type) || kind.type == Type::Circle);
  EXPECT_FALSE(figure.landmarks.empty());
}

TEST_P(EveryShape, HasAHandleForEachPartAndOneForTheWhole) {
  // Half extents have a handle on each of six faces, and a rotation has three rings.
  EXPECT_EQ(handles_of(Styles(scene)).size(),
            kind.parts.size() + 5 * kind.count(Role::HalfExtents) + 2 * kind.count(Role::Rotation));
  EXPECT_EQ(body_handle(scene, 0, dvec3(0)).value_or(Handle{}).inputs.size(), kind.count(Role::Point));
}

TEST_P(EveryShape, IsBuiltByItsToolIfItHasOne) {
  const auto tool = std::ranges::find(tools(), &kind, &Tool::shape);
  ASSERT_EQ(tool != tools().end(), !kind.tool.label.empty());
  if (tool == tools().end()) return;
  EXPECT_EQ(std::ranges::count(tools(), tool->key, &Tool::key), 1) << "another tool has its key";
  const Lens lens(looking({12, 5, 8}, dvec3(0), {}), {800, 600});
  const std::array<dvec2, 4> pixels{{{300, 400}, {500, 420}, {420, 330}, {350, 350}}};
  Scene built("");
  Construction construction(*tool);
  std::optional<std::string> made;
  for (std::size_t i = 0; !made; ++i) made = construction.click(built, lens, {pixels.at(i), {}});
  EXPECT_EQ(value_of(built, *made).type, kind.type);
  EXPECT_TRUE(value_of(built, *made).is_defined());
}

TEST_P(EveryShape, IsMeasuredWithAWorkingAndInFloat) {
  const Scene measured(fmt::format("S = {}\nP = (-7, -9, 20)\nd = distance(P, S)", text));
  EXPECT_GT(to_double(value_of(measured, "d").number()), 1);
  const Solution solution = solution_of(index_of(measured, "d"), Styles(measured));
  EXPECT_FALSE(solution.steps.empty() || solution.was_withdrawn) << "see working/recipes";
  const std::optional<precision::Computation> computation =
      precision::computation_of(measured, index_of(measured, "d"));
  if (!computation) FAIL() << "see precision/rules";
  EXPECT_LT(precision::report_of(*computation).attempts[0].relative.value_or(1), 1e-5);
}

TEST_P(EveryShape, MeetsEveryShape) {
  for (const ShapeKind& other : shape_kinds()) {
    // Through the same first point, which each shape holds, unless it is a circle about it.
    if (kind.type == Type::Circle || other.type == Type::Circle) continue;
    std::vector<std::string> parts{"(1, 2, 3)"};
    for (const ShapePart& part : std::span(other.parts).subspan(1)) {
      const std::string triple =
          fmt::format(fmt::runtime(part.role == Role::Point ? "(-3, {}, 1)" : "<1, {}, 1>"), parts.size());
      parts.push_back(part.role == Role::Radius ? "1" : triple);
      if (part.role == Role::Rotation) parts.back() = "quat_xyzw(1, 2, 3, 4)";
    }
    EXPECT_TRUE(value_of(fmt::format("overlaps({}, {})", text, other.call(parts))).boolean())
        << other.call(parts);
  }
}

TEST_P(EveryShape, IsReadAndDrawnAndJudgedInATrace) {
  const Outline outline = outline_of(value_of(scene, "S"));
  std::vector<std::string> parts = sample_parts();
  if (kind.parts.back().role == Role::Rotation) parts.back() = "quat_xyzw(0, 0, 1, 1)";  // As a probe has it.
  const std::string line = "S = " + kind.call(parts);
  const std::optional<Outline> quick = outline_of(line);
  EXPECT_EQ(quick.has_value(), !kind.wraps_line() && !kind.repeats);
  EXPECT_EQ(quick.value_or(outline).number, outline.number);
  for (std::size_t i = 0; i < outline.parts.size(); ++i)
    EXPECT_EQ(to_glm(quick.value_or(outline).parts[i]), to_glm(outline.parts[i]));
  ShapeBatch shape_batch;
  add_wires(outline, Hue::Blue, 0, 10, shape_batch);
  EXPECT_FALSE(shape_batch.wires.empty()) << "see trace/wireframe.cpp";
  const std::vector<Verdict> verdicts =
      judge_lines(fmt::format("{}\nclaim distance((1, 2, 3), S) = {}\nclaim distance((1, 2, 3), S) = 1\n",
                              line, kind.type == Type::Circle ? 0.5 : 0));
  ASSERT_EQ(verdicts.size(), 2);
  EXPECT_EQ(verdicts[0].kind, Verdict::Kind::Agrees);
  EXPECT_EQ(verdicts[1].kind, Verdict::Kind::Disagrees);
}

TEST_P(EveryShape, IsHuntedWithCasesThatTouchAndThatDoNot) {
  const hunt::Query query = hunt::query_of(fmt::format("overlaps(point, {})", hunt::word_for(kind.type)));
  std::set<bool> answers;
  for (std::uint64_t index = 0; index < 60; ++index) {
    const hunt::Case numbers = hunt::generate(query, 1, index);
    ASSERT_EQ(numbers.size(), query.inputs.size()) << "see hunt/poses.cpp";
    const Value exact = hunt::exact_answer(query, numbers);
    ASSERT_TRUE(exact.is_defined()) << hunt::definitions_of(query, numbers);
    answers.insert(exact.boolean());
  }
  EXPECT_EQ(answers.size(), 2);
}

/// Those that are a fixed number of points, vectors and radii.
class EveryShapeOfPlainParts : public EveryShape {};

INSTANTIATE_TEST_SUITE_P(Table, EveryShapeOfPlainParts, testing::ValuesIn([] {
                           std::vector<const ShapeKind*> all;
                           for (const ShapeKind& kind : shape_kinds()) {
                             if (kind.is_plain()) all.push_back(&kind);
                           }
                           return all;
                         }()),
                         [](const auto& row) { return std::string(name_of(row.param->type)); });

TEST_P(EveryShapeOfPlainParts, HasAMacroInTheProbe) {
  std::string macro = name;
  std::ranges::transform(macro, macro.begin(),
                         [](char c) { return c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c; });
  const std::string header = read(in_source("src/probe/include/plumbline/probe.h"));
  const std::size_t at = header.find("#define PLUMB_" + macro + "(");
  ASSERT_NE(at, std::string::npos) << "probe.h lacks PLUMB_" << macro;
  EXPECT_THAT(header.substr(at, header.find("#define", at + 1) - at),
              HasSubstr('"' + pattern("@", "$", "@") + '"'));
}

TEST_P(EveryShapeOfPlainParts, HasAFunctionInPythonAndACommandInGdb) {
  const std::string row = fmt::format(R"("{}": "{}")", name, pattern("{p}", "{v}", "{n}"));
  const auto has = [](const std::string& file, const std::string& wanted) {
    return read(in_source("src/probe/python/plumbline/" + file)).find(wanted) != std::string::npos;
  };
  EXPECT_TRUE(has("_statements.py", row)) << "_statements.py lacks " << row;
  EXPECT_TRUE(has("_calls.py", fmt::format("_define(\"{}\"", name))) << "_calls.py lacks " << name;
  EXPECT_TRUE(has("__init__.py", fmt::format("\"{}\",", name))) << "__init__.py lacks " << name;
}

TEST_P(EveryShapeOfPlainParts, HasAMethodInCSharp) {
  const std::string method = static_cast<char>(name[0] - 'a' + 'A') + std::string(name.substr(1));
  const std::string file = read(in_source("src/probe/Plumbline.cs"));
  const std::size_t at = file.find("public static void " + method + "(");
  ASSERT_NE(at, std::string::npos) << "Plumbline.cs lacks " << method;
  EXPECT_THAT(file.substr(at, file.find(';', at) - at), HasSubstr('"' + pattern("@", "$", "@") + '"'));
}

TEST(EveryHue, IsAColourInEachProbe) {
  for (const char* file : {"include/plumbline/probe.h", "python/plumbline/_statements.py", "Plumbline.cs"}) {
    const std::string text = read(in_source(std::string("src/probe/") + file));
    for (const std::string_view hue : kHueNames)
      EXPECT_NE(text.find(fmt::format("\"{}\"", hue)), std::string::npos) << file << " lacks " << hue;
  }
}

}  // namespace
}  // namespace plumb::test
