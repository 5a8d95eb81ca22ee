#pragma once

#include "session/host.h"
#include "store/recovery.h"
#include "store/scores.h"
#include "store/settings.h"

namespace plumb {

/// Keeps each thing in a file in the user's own folders.
class DiskStore : public Store {
 public:
  Settings settings() override { return load_settings(); }
  void change_preferences(const Preferences& before, const Preferences& after) override {
    store_preferences(before, after);
  }
  std::optional<std::vector<std::string>> add_recent_file(const std::string& path) override {
    return store_recent_file(path);
  }

  Scores scores() override { return load_scores(); }
  void add_to_score(const std::string& lesson, const Score& more) override {
    plumb::add_to_score(lesson, more);
  }

  [[nodiscard]] const std::vector<UnsavedWork>& abandoned() const override { return recovery_.abandoned(); }
  void forget_abandoned() override { recovery_.forget_abandoned(); }
  void keep_unsaved(std::vector<UnsavedWork> work) override { recovery_.keep(std::move(work)); }

 private:
  Recovery recovery_;
};

}  // namespace plumb
