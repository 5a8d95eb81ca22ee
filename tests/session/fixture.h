#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <vector>

#include "session/input/keyboard.h"
#include "session/session.h"
#include "support/process.h"

namespace plumb::test {

/// Keeps everything in memory.
struct MemoryStore : Store {
  Settings settings() override { return stored; }
  void change_preferences(const Preferences& /*before*/, const Preferences& after) override {
    stored.preferences = after;
  }
  std::optional<std::vector<std::string>> add_recent_file(const std::string& path) override {
    stored.recent_files.insert(stored.recent_files.begin(), path);
    return stored.recent_files;
  }
  Scores scores() override { return {}; }
  void add_to_score(const std::string& /*lesson*/, const Score& more) override {
    added_scores.push_back(more);
  }
  [[nodiscard]] const std::vector<UnsavedWork>& abandoned() const override { return left; }
  void forget_abandoned() override { left.clear(); }
  void keep_unsaved(std::vector<UnsavedWork> work) override { kept = std::move(work); }

  Settings stored;
  std::vector<Score> added_scores;
  std::vector<UnsavedWork> left;
  std::vector<UnsavedWork> kept;
};

inline constexpr std::string_view kSumLesson = R"(plumbline 1
title "Adding two numbers" "Sums"
a = 2
b = 3
s = a + b
result s
exercise "What is their sum?": s
)";

/// A session with no window, with one lesson, lesson:sums.
class SessionTest : public testing::Test {
 protected:
  /// On the file a.plumb, which holds that text.
  void start(const std::string& text) { start_on(file("a.plumb", text)); }

  void start_on(const std::string& argument) {
    const auto loss = [](const std::string& path) {
      return read(path).empty() ? std::nullopt : std::optional<std::string>("It would be lost.");
    };
    std::vector<Source> sources;
    sources.push_back(open_source(argument, lessons_));
    session_ = std::make_unique<Session>(
        std::move(sources),
        Host{lessons_,
             store,
             {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
             {[](const Source&, const std::string&) {}, loss, [](const WholeFrame&) {}}});
  }

  /// Writes it, and returns its path.
  std::string file(const std::string& name, const std::string& text) {
    write(folder / name, text);
    return folder / name;
  }

  Session& session() { return *session_; }
  Document& document() { return session_->document(); }
  std::string text() { return document().scene().text(); }
  Dialog dialog() { return session_->dialogs.current(); }
  std::string selected() { return list_of_names(document().scene(), document().selection.objects()); }

  void perform(ActionId id) {
    session_->actions.perform(id);
    session_->run_edits();
  }

  void press(KeyPress key) {
    handle_key(key, *session_);
    session_->run_edits();
  }

  Scratch folder;
  MemoryStore store;
  std::string clipboard;

 private:
  Lessons lessons_{{{"sums.plumb", kSumLesson}}, {}};
  std::unique_ptr<Session> session_;
};

}  // namespace plumb::test
