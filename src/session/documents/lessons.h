#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"
#include "session/preferences.h"
#include "text/language.h"

namespace plumb {

/// A run of lessons.
struct Topic {
  std::string_view first_lesson;
  std::string_view title;  ///< In English, for tr().
  Audience audience = Audience::School;
};

struct Lesson {
  std::string name;
  Title title;
  std::string_view text;
  const Topic* topic = nullptr;
};

/// The lessons that come with the program, and their translations.
class Lessons {
 public:
  /// Both must outlive the lessons.
  struct File {
    std::string_view name;  ///< "NAME.plumb", or "NAME.ja.po".
    std::string_view text;
  };

  Lessons(std::vector<File> scenes, std::vector<File> translations, std::span<const Topic> topics = {});

  /// For a language that none have been asked for in yet.
  void add_translation(File translation) { translations_.push_back(translation); }

  /// In order, with their titles in that language.
  [[nodiscard]] const std::vector<Lesson>& all(Language wanted = language()) const;
  /// With its title in English. Null if there is none of that name.
  [[nodiscard]] const Lesson* find(std::string_view name) const;
  /// Null if it has none in that language.
  [[nodiscard]] std::shared_ptr<const Translation> translation(std::string_view lesson,
                                                               Language wanted) const;

 private:
  std::vector<File> scenes_;
  std::vector<File> translations_;
  std::span<const Topic> topics_;
  mutable std::array<std::vector<Lesson>, kLanguages.size()> by_language_;
};

}  // namespace plumb
