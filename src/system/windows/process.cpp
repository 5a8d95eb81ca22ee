#include "system/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

#include "system/environment.h"
#include "system/files.h"
#include "system/paths.h"
#include "system/windows/win32.h"
#include "text/ascii.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr DWORD kPipeBytes = 65536;

/// Searches PATH itself, since Windows would look in the working folder first.
std::string path_of(const std::string& name) {
  const auto with_exe = [](const std::string& path) {
    return is_regular_file(path + ".exe") ? path + ".exe" : path;
  };
  if (file_name(name) != name) {
    if (is_folder(with_exe(name)))
      throw std::runtime_error(error_text(make_error_code(std::errc::is_a_directory)));
    return with_exe(name);
  }
  std::string search = environment_variable("PATH");
  std::erase(search, '"');
  for (std::string_view left = search; !left.empty();) {
    const std::string_view folder = left.substr(0, left.find(';'));
    left.remove_prefix(std::min(folder.size() + 1, left.size()));
    // A Store app's alias, as Python's may be, can be started and not opened.
    std::string path =
        join_path(folder, equals_any_case(file_extension(name), ".exe") ? name : name + ".exe");
    if (!folder.empty() && is_name_taken(path) && !is_folder(path)) return path;
  }
  if (is_regular_file(with_exe(name)))
    throw std::runtime_error(tr("it is not on PATH; for the file in this folder, write ./{}", name));
  throw std::runtime_error(tr("it is not on PATH"));
}

/// So that the C library's parser gives the word back. Only backslashes that come before a quote are doubled.
std::string quoted(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

[[noreturn]] void throw_not_a_program(const std::string& path) {
  throw std::runtime_error(tr("it is not a program; put what runs it first, as in {} {}",
                              equals_any_case(file_extension(path), ".py") ? "python" : "cmd /c",
                              file_name(path)));
}

/// Empty if the status is not that of an exception.
std::string crash_name(DWORD status) {
  constexpr auto kNames = std::to_array<std::pair<DWORD, std::string_view>>({
      {0x80000003, "STATUS_BREAKPOINT"},
      {0xC0000005, "STATUS_ACCESS_VIOLATION"},
      {0xC000001D, "STATUS_ILLEGAL_INSTRUCTION"},
      {0xC000008E, "STATUS_FLOAT_DIVIDE_BY_ZERO"},
      {0xC0000090, "STATUS_FLOAT_INVALID_OPERATION"},
      {0xC0000094, "STATUS_INTEGER_DIVIDE_BY_ZERO"},
      {0xC00000FD, "STATUS_STACK_OVERFLOW"},
      {0xC0000135, "STATUS_DLL_NOT_FOUND"},
      {0xC0000374, "STATUS_HEAP_CORRUPTION"},
      {0xC0000409, "STATUS_STACK_BUFFER_OVERRUN (abort)"},
  });
  for (const auto& [number, name] : kNames) {
    if (number == status) return std::string(name);
  }
  // Those from 0xF0000000 up are small negative numbers, which a program returns on purpose.
  return status >= 0xC0000000 && status < 0xF0000000 ? fmt::format("0x{:08X}", status) : "";
}

/// Our end of a pipe, with the one transfer that may be under way. Windows' unnamed pipes cannot be waited
/// on.
class Pipe {
 public:
  enum class Way : std::uint8_t { ToChild, FromChild };

  explicit Pipe(Way way) {
    std::random_device random;
    const std::wstring name = to_wide(fmt::format(R"(\\.\pipe\plumbline-{:08x}{:08x})", random(), random()));
    const bool is_ours_read = way == Way::FromChild;
    ours_ = required(KernelHandle(CreateNamedPipeW(
        name.c_str(),
        (is_ours_read ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) | FILE_FLAG_OVERLAPPED |
            FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_WAIT | PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes, kPipeBytes, 0, nullptr)));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access =
        is_ours_read ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    theirs =
        required(KernelHandle(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr)));
  }
  ~Pipe() { close(); }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  /// What is ready now. Closes at the end of the stream.
  std::string read() {
    std::string bytes;
    while (ours_ && (is_busy_ || start_read()) && bytes.empty()) {
      const std::optional<DWORD> count = finish();
      if (!count) break;
      bytes = buffer_.substr(0, *count);
    }
    return bytes;
  }

  /// Takes the bytes, unless the last lot is still on its way. True if all has been sent, or never can be.
  bool write(std::string& bytes) {
    while (ours_ && (is_busy_ || (!bytes.empty() && start_write(std::exchange(bytes, {}))))) {
      if (!finish()) return !ours_;
    }
    return true;
  }

  void close() {
    DWORD count = 0;
    // The system uses the buffer until the transfer has ended.
    if (std::exchange(is_busy_, false)) {
      CancelIoEx(ours_.get(), &transfer_);
      GetOverlappedResult(ours_.get(), &transfer_, &count, TRUE);
    }
    ours_.close();
  }

  /// It is set when the transfer ends. Null if there is none.
  [[nodiscard]] HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }

  KernelHandle theirs;

 private:
  bool start_read() {
    buffer_.resize(kPipeBytes);
    return has_started(ReadFile(ours_.get(), buffer_.data(), kPipeBytes, nullptr, fresh_transfer()));
  }

  bool start_write(std::string bytes) {
    buffer_ = std::move(bytes);
    return has_started(WriteFile(ours_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                                 fresh_transfer()));
  }

  OVERLAPPED* fresh_transfer() {
    transfer_ = {};
    transfer_.hEvent = event_.get();
    return &transfer_;
  }

  bool has_started(BOOL is_done) {
    is_busy_ = is_done != FALSE || GetLastError() == ERROR_IO_PENDING;
    if (!is_busy_) close();
    return is_busy_;
  }

  /// How many bytes were moved. Empty if the transfer goes on, or has failed.
  std::optional<DWORD> finish() {
    DWORD count = 0;
    const bool is_done = GetOverlappedResult(ours_.get(), &transfer_, &count, FALSE) != FALSE;
    is_busy_ = !is_done && GetLastError() == ERROR_IO_INCOMPLETE;
    if (!is_done && !is_busy_) close();
    return is_done ? std::optional(count) : std::nullopt;
  }

  KernelHandle event_ = required(KernelHandle(CreateEventW(nullptr, TRUE, FALSE, nullptr)));
  KernelHandle ours_;
  OVERLAPPED transfer_{};
  std::string buffer_;
  bool is_busy_ = false;
};

/// The system kills all that is in it when this process ends, however it ends. A crash shows no dialog.
KernelHandle make_job() {
  KernelHandle job = required(KernelHandle(CreateJobObjectW(nullptr, nullptr)));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == FALSE)
    throw_windows_error();
  return job;
}

/// How Microsoft's C library tells a child's library about its streams. This says that the output is a
/// terminal, so that printf, std::cout and Python send each line at once. The layout is only in that
/// library's source, but has never changed. A program that ignores it is still hunted, more slowly.
struct [[gnu::packed]] StreamTable {
  static constexpr std::uint8_t kOpen = 0x01;
  static constexpr std::uint8_t kPipe = 0x08;
  static constexpr std::uint8_t kDevice = 0x40;
  static constexpr std::uint8_t kText = 0x80;

  explicit StreamTable(const std::array<HANDLE, 3>& streams)
      : input(streams[0]), output(streams[1]), error(streams[2]) {}

  int count = 3;
  std::array<std::uint8_t, 3> kinds{kOpen | kText | kPipe, kOpen | kText | kDevice, kOpen | kText | kPipe};
  HANDLE input;
  HANDLE output;
  HANDLE error;
};

/// It is in the job from its first moment, and inherits those three handles alone.
KernelHandle start_process(const std::vector<std::string>& command, HANDLE job,
                           std::array<HANDLE, 3> streams) {
  const std::string path = path_of(command.at(0));
  const std::wstring full = full_path(path);
  // Windows would hand a batch file to its shell.
  const std::string extension = lower_case(file_extension(from_wide(full)));
  if (extension == ".bat" || extension == ".cmd") throw_not_a_program(path);
  const std::wstring program = full.size() < MAX_PATH ? full : long_path(path);
  std::wstring line = L'"' + program + L'"';
  for (std::size_t i = 1; i < command.size(); ++i) line += L' ' + to_wide(quoted(command[i]));

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<std::byte> room(size);
  STARTUPINFOEXW start{};
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  if (InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size) == FALSE) throw_windows_error();
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  StreamTable table(streams);
  start.StartupInfo.cbReserved2 = sizeof table;
  start.StartupInfo.lpReserved2 = reinterpret_cast<BYTE*>(&table);
  const auto add = [&](DWORD_PTR attribute, HANDLE* handles, std::size_t count) {
    return UpdateProcThreadAttribute(start.lpAttributeList, 0, attribute, static_cast<void*>(handles),
                                     count * sizeof(HANDLE), nullptr, nullptr) != FALSE;
  };
  // In a group of its own, it does not take Ctrl+C for a crash. With no console to share, it would open one.
  const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | CREATE_NEW_PROCESS_GROUP |
                      (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
  PROCESS_INFORMATION made{};
  const bool has_started = add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), streams.size()) &&
                           add(PROC_THREAD_ATTRIBUTE_JOB_LIST, &job, 1) &&
                           CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags,
                                          nullptr, nullptr, &start.StartupInfo, &made) != FALSE;
  const DWORD error = GetLastError();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (!has_started && (error == ERROR_BAD_EXE_FORMAT || error == ERROR_EXE_MACHINE_TYPE_MISMATCH))
    throw_not_a_program(path);
  if (!has_started) throw_windows_error(error);
  const KernelHandle thread(made.hThread);
  return KernelHandle(made.hProcess);
}

class WindowsProcess final : public Child::Process {
 public:
  explicit WindowsProcess(const std::vector<std::string>& command)
      : process_(start_process(command, job_.get(),
                               {input_.theirs.get(), output_.theirs.get(), error_.theirs.get()})) {
    for (Pipe* pipe : {&input_, &output_, &error_}) pipe->theirs.close();
  }

  bool write_input(std::string& bytes) override { return input_.write(bytes); }
  void close_input() override { input_.close(); }
  std::string read_output() override { return output_.read(); }

  std::string read_errors() override {
    std::string text = error_.read();
    std::erase(text, '\r');
    return text;
  }

  void wait(std::chrono::milliseconds limit) override {
    std::vector<HANDLE> events{process_.get(), input_.event(), output_.event(), error_.event()};
    std::erase(events, nullptr);
    // A stream of errors that was left unfinished has no transfer to wait for.
    WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                           static_cast<DWORD>(std::min<std::int64_t>(limit.count(), 50)));
  }

  [[nodiscard]] bool has_exited() const override {
    return WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0;
  }

  Child::Ending stop() override {
    constexpr DWORD kTimeout = 5000;  // Killing only starts its end, which a stuck driver can hold up.
    TerminateJobObject(job_.get(), 1);
    WaitForSingleObject(process_.get(), kTimeout);
    DWORD status = 0;
    GetExitCodeProcess(process_.get(), &status);
    const std::string crash = crash_name(status);
    return {crash.empty() ? static_cast<int>(status) : 0, crash};
  }

 private:
  Pipe input_{Pipe::Way::ToChild};
  Pipe output_{Pipe::Way::FromChild};
  Pipe error_{Pipe::Way::FromChild};
  KernelHandle job_ = make_job();
  KernelHandle process_;
};

}  // namespace

std::unique_ptr<Child::Process> Child::Process::start(const std::vector<std::string>& command) {
  return std::make_unique<WindowsProcess>(command);
}

}  // namespace plumb
