#pragma once

#include <memory>
#include <string>
#include <vector>

#include "session/host.h"
#include "system/files.h"

namespace plumb {

/// Copies of unsaved work. Each window has a file of its own, and holds a lock beside it for as long as it
/// lives, so a file with no lock is one that a dead window left.
class Recovery {
 public:
  /// Claims what dead windows left, so that no other window offers it too.
  Recovery();
  ~Recovery();
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;

  [[nodiscard]] const std::vector<UnsavedWork>& abandoned() const { return abandoned_; }
  /// Deletes it for good.
  void forget_abandoned();
  /// Replaces this window's copy, or with no work, deletes it. Throws std::runtime_error.
  void keep(std::vector<UnsavedWork> work);

 private:
  struct Claim {
    std::string file;
    std::unique_ptr<FileLock> lock;

    void remove() const;
  };

  std::vector<Claim> claims_;
  std::vector<UnsavedWork> abandoned_;
  Claim own_;
  std::vector<UnsavedWork> kept_;
};

}  // namespace plumb
