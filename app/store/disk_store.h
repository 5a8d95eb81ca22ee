#pragma once

#include "session/host.h"
#include "store/progress.h"
#include "store/recovery.h"
#include "store/settings.h"

namespace plumb {

/// Keeps each thing in a file in the user's own folders.
class DiskStore : public Store {
 public:
  Settings settings() override { return load_settings(settings_); }
  void change_preferences(const Preferences& before, const Preferences& after) override {
    store_preferences(settings_, before, after);
  }
  std::optional<std::vector<std::string>> add_recent_file(const std::string& path) override {
    return store_recent_file(settings_, path);
  }

  Scores scores() override { return load_scores(progress_); }
  void add_to_score(const std::string& lesson, const Score& more) override {
    plumb::add_to_score(progress_, lesson, more);
  }

  [[nodiscard]] const std::vector<UnsavedWork>& abandoned() const override { return recovery_.abandoned(); }
  void forget_abandoned() override { recovery_.forget_abandoned(); }
  void keep_unsaved(std::vector<UnsavedWork> work) override { recovery_.keep(std::move(work)); }

  [[nodiscard]] bool is_behind() const override { return settings_.is_behind() || progress_.is_behind(); }
  void catch_up() override {
    settings_.catch_up();
    progress_.catch_up();
  }

 private:
  JsonFile settings_ = settings_file();
  JsonFile progress_ = progress_file();
  Recovery recovery_;
};

}  // namespace plumb
