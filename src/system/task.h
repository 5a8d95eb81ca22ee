#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

namespace plumb {

/// What the coroutine of any Task keeps.
struct TaskPromise {
  // NOLINTBEGIN(readability-convert-member-functions-to-static): the language calls them on an object.
  std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  // NOLINTEND(readability-convert-member-functions-to-static)
  void unhandled_exception() { failure = std::current_exception(); }

  /// Each task calls the one that it awaits. Symmetric transfer would need tail calls, which WebAssembly and
  /// unoptimised builds lack.
  bool resume() {
    if (awaited != nullptr && !awaited->resume()) return false;
    awaited = nullptr;
    self.resume();
    return self.done();
  }

  std::coroutine_handle<> self;
  TaskPromise* awaited = nullptr;  ///< The task that it has paused inside.
  std::exception_ptr failure;
};

template <class Result>
struct TaskResult {
  void return_value(Result value) { result.emplace(std::move(value)); }
  Result take() { return std::move(result).value(); }  // NOLINT(bugprone-unchecked-optional-access)

  std::optional<Result> result;
};

template <>
struct TaskResult<void> {
  void return_void() {}
  void take() {}
};

/// Long work that can pause and go on later: a coroutine that awaits other tasks and the pauses of a
/// Progress. Nothing runs until it is awaited, finished or given to a Job, and what it was passed by
/// reference must last until it ends.
///
/// Other work runs on its thread while it is paused. So it must not hold a lock across a pause, nor a scope
/// that is kept for each thread, as a SignAudit is.
template <class Result = void>
class [[nodiscard]] Task {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language's name.
  struct promise_type : TaskPromise, TaskResult<Result> {
    Task get_return_object() {
      self = std::coroutine_handle<promise_type>::from_promise(*this);
      return Task(this);
    }
  };

  /// So that a plain function, which never pauses, can stand where a task is wanted.
  template <class Value>
    requires std::is_same_v<Value, Result>
  Task(Value value) : Task(of(std::move(value))) {}  // NOLINT(google-explicit-constructor)
  Task(Task&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (promise_ != nullptr) promise_->self.destroy();
  }

  /// Runs to its next pause. True if it has ended instead, after which this must not be called again.
  bool resume() { return promise_->resume(); }
  /// Once it has ended: its result, or it throws what the work threw.
  Result take() {
    if (promise_->failure) std::rethrow_exception(promise_->failure);
    return promise_->take();
  }
  /// Runs all of it now.
  Result finish() {
    while (!resume()) {
    }
    return take();
  }

  bool await_ready() { return resume(); }
  template <class Outer>
  void await_suspend(std::coroutine_handle<Outer> outer) {
    outer.promise().awaited = promise_;
  }
  Result await_resume() { return take(); }

 private:
  explicit Task(promise_type* promise) : promise_(promise) {}
  template <class Value>
  static Task of(Value value) {
    co_return std::move(value);
  }

  promise_type* promise_;
};

}  // namespace plumb
