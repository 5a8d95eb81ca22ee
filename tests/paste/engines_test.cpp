#include <gmock/gmock.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <regex>

#include "paste/paste.h"
#include "scene/eval/expectations.h"
#include "support/scenes.h"
#include "text/readings.h"

// Each row of engines.json is a text, and all that must come of it: its points, its vectors, its one shape,
// its notes and `checks` that hold in the scene, in which $ is the shape. Or it is refused, or has readings.
// A row of motions.json gives the `type` of its last object. Its checks are mostly quarter turns, by hand.

namespace plumb {
namespace {

using Triples = std::vector<std::array<double, 3>>;

nlohmann::json rows_with(const std::string& key, bool has_it = true) {
  nlohmann::json rows = nlohmann::json::array();
  for (const char* file : {"tests/paste/engines.json", "tests/paste/motions.json"}) {
    for (const nlohmann::json& row : nlohmann::json::parse(test::read(test::in_source(file)))) {
      if (row.contains(key) == has_it) rows.push_back(row);
    }
  }
  return rows;
}

/// As the window takes it.
Scene scene_from(const std::string& text, const Scene& start = Scene()) {
  const Pasted pasted = read_pasted(text, start);
  if (pasted.is_scene_lines()) return Scene(start.text() + text);
  Scene scene = start;
  scene.edit_lines({{}, pasted_lines(pasted, Joining::Points, start)});
  return scene;
}

Triples all_of_type(const Scene& scene, Type type) {
  Triples all;
  for (const Object& object : scene.objects()) {
    const Value value = test::value_of(scene, object.name);
    if (value.type == type)
      all.push_back({to_double(value.vec()[0]), to_double(value.vec()[1]), to_double(value.vec()[2])});
  }
  return all;
}

void expect_checks(const Scene& scene, const nlohmann::json& row) {
  EXPECT_THAT(test::problems_of(scene), testing::IsEmpty());
  for (const std::string& check : row.value("checks", std::vector<std::string>())) {
    const std::string filled = std::regex_replace(check, std::regex(R"(\$)"), scene.objects().back().name);
    if (check.find("+-") != std::string::npos) {
      const Scene expecting(scene.text() + "\nexpect " + filled);
      EXPECT_THAT(test::problems_of(expecting), testing::IsEmpty());
      EXPECT_EQ(check_expectations(expecting).passed, 1) << check << " in\n" << scene.text();
      continue;
    }
    const Scene checked(scene.text() + "\nholds = " + std::regex_replace(filled, std::regex(" = "), " == "));
    EXPECT_TRUE(test::value_of(checked, "holds").boolean()) << check << " in\n" << scene.text();
  }
}

void expect_shape(const Pasted& pasted, const nlohmann::json& row) {
  std::vector<std::string> shapes;
  for (const PastedObject& other : pasted.others) {
    if (const std::size_t open = other.definition.find('('); open != std::string::npos)
      shapes.push_back(other.definition.substr(0, open));
  }
  EXPECT_EQ(shapes, std::vector<std::string>(row.count("shape"), row.value("shape", "")));
}

void expect_notes(const Pasted& pasted, const nlohmann::json& row) {
  const std::vector<std::string> notes = row.value("notes", std::vector<std::string>());
  if (notes.empty()) {
    EXPECT_THAT(pasted.notes, testing::IsEmpty());
  }
  for (const std::string& note : notes)
    EXPECT_THAT(pasted.notes, testing::Contains(testing::HasSubstr(note)));
}

TEST(PasteFromEngines, GivesEachThingAsItsKindAndSaysWhatItLeftOut) {
  for (const nlohmann::json& row : rows_with("refused", false)) {
    if (row.contains("readings") || row.contains("type")) continue;
    const std::string text = row["text"];
    SCOPED_TRACE(text);
    const Scene scene = scene_from(text);
    if (row.contains("points")) {
      EXPECT_EQ(all_of_type(scene, Type::Point), row["points"].get<Triples>());
    }
    if (!row.contains("shape")) {
      EXPECT_EQ(all_of_type(scene, Type::Vector), row.value("vectors", Triples()));
    }
    expect_shape(read_pasted(text, Scene()), row);
    expect_notes(read_pasted(text, Scene()), row);
    expect_checks(scene, row);
  }
}

TEST(PasteFromEngines, GivesRotationsMatricesPosesAndTurnedBoxes) {
  const std::map<std::string, Type> types{
      {"rotation", Type::Rotation}, {"matrix", Type::Matrix}, {"box", Type::OrientedBox}};
  for (const nlohmann::json& row : rows_with("type")) {
    const std::string text = row["text"];
    SCOPED_TRACE(text);
    const Scene scene = scene_from(text);
    EXPECT_EQ(test::value_of(scene, scene.objects().back().name).type, types.at(row["type"]));
    EXPECT_EQ(all_of_type(scene, Type::Point), row.value("points", Triples()));
    expect_notes(read_pasted(text, Scene()), row);
    expect_checks(scene, row);
  }
}

TEST(PasteFromEngines, NamesWhatItCannotRead) {
  for (const nlohmann::json& row : rows_with("refused")) {
    const std::string text = row["text"];
    EXPECT_THAT(
        [&] { read_pasted(text, Scene()); },
        testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(row["refused"].get<std::string>())))
        << text;
  }
}

InputError question_about(const std::string& text, const Scene& scene = Scene()) {
  try {
    read_pasted(text, scene);
  } catch (const InputError& error) {
    return error;
  }
  return InputError("it did not ask");
}

TEST(PasteFromEngines, OffersEachReadingAsTextThatReadsOnlyThatWay) {
  for (const nlohmann::json& row : rows_with("readings")) {
    SCOPED_TRACE(row["text"].get<std::string>());
    const InputError error = question_about(row["text"]);
    ASSERT_EQ(error.readings().size(), row["readings"].size()) << error.what();
    for (std::size_t i = 0; i < error.readings().size(); ++i) {
      const Reading& reading = error.readings()[i];
      EXPECT_EQ(reading.label, row["readings"][i]["label"].get<std::string>());
      EXPECT_THAT(error.what(), testing::HasSubstr(reading.label));
      const Scene scene = scene_from(reading.text);
      expect_checks(scene, row["readings"][i]);
      EXPECT_EQ(all_of_type(scene, Type::Point), all_of_type(Scene(reading.text), Type::Point));
    }
  }
}

TEST(PasteFromEngines, SaysWhatEachReadingGives) {
  const InputError turn = question_about("matrix: [0, -1, 0, 1, 0, 0, 0, 0, 1]");
  ASSERT_EQ(turn.readings().size(), 2);
  EXPECT_EQ(turn.readings()[0].outcome, "a rotation of 90° about the z axis");
  EXPECT_THAT(turn.readings()[1].outcome, testing::StartsWith("a rotation of -90° about"));
  EXPECT_EQ(question_about("1 2 3 0.5").readings()[1].outcome, "A = (2, 3, 0.5)");
}

TEST(PasteFromEngines, KeepsAShapesPartsApartFromTheScenesNames) {
  const Scene start("normal = 1\nd = 2\nplane1 = 3\nOrigin = (9, 9, 9)\n");
  expect_checks(scene_from("Origin: (1, 1, 5), Dir: (0, -1, 0)", start),
                {{"checks", {"at($, 1) = (1, 0, 5)"}}});
  const InputError error = question_about("Plane(0, 1, 0, 5)", start);
  ASSERT_EQ(error.readings().size(), 2);
  expect_checks(scene_from(error.readings()[1].text, start),
                {{"checks", {"signed_distance((0, 7, 0), $) = 2"}}});
}

}  // namespace
}  // namespace plumb
