#include "system/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "system/files.h"
#include "system/paths.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::array kInterruptions{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr std::size_t kErrorsKept = 2000;

volatile std::sig_atomic_t running_child = 0;

[[noreturn]] void throw_error(int code) {
  throw std::runtime_error(error_text({code, std::generic_category()}));
}

/// The child leads a group of its own, but only from a moment after it is forked. Returns its wait status.
int kill_and_reap(pid_t id) {
  ::kill(id, SIGKILL);
  ::kill(-id, SIGKILL);
  running_child = 0;
  int status = 0;
  while (::waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

void on_interruption(int signal) {
  if (running_child != 0) kill_and_reap(running_child);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void watch_signals() {
  for (const int signal : kInterruptions) {
    // One that is ignored, as under nohup, stays so.
    if (std::signal(signal, on_interruption) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the child's status would be lost.
}

/// Searches PATH itself, since execvp would hand a file that is not a program to the shell.
std::string path_of(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (is_folder(name)) throw_error(EISDIR);
    return name;
  }
  const char* search = std::getenv("PATH");
  std::istringstream folders(search != nullptr ? search : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string path = join_path(folder.empty() ? "." : folder, name);
    if (is_regular_file(path) && ::access(path.c_str(), X_OK) == 0) return path;
  }
  if (is_regular_file(name))
    throw std::runtime_error(tr("it is not on PATH; for the file in this folder, write ./{}", name));
  throw std::runtime_error(tr("it is not on PATH"));
}

/// In the forked child. Writes errno to `failure` if the program cannot start.
[[noreturn]] void become(const char* path, char* const* words, std::array<int, 3> streams, int failure) {
  ::setsid();
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const rlimit no_core_files{0, 0};  // Shrinking a crash repeats it hundreds of times.
  ::setrlimit(RLIMIT_CORE, &no_core_files);
  for (int& stream : streams) stream = ::fcntl(stream, F_DUPFD_CLOEXEC, 3);
  for (int target = 0; target < 3; ++target) ::dup2(streams[target], target);
  ::execv(path, words);
  const int code = errno;
  ::_exit(::write(failure, &code, sizeof code) < 0 ? 126 : 127);
}

[[noreturn]] void throw_start_error(int code, const std::string& path) {
  if (code == ENOEXEC) throw std::runtime_error(tr("it is not a program; a script needs a #! line"));
  if (code == ENOENT && ::access(path.c_str(), F_OK) == 0)
    throw std::runtime_error(tr("the interpreter that it names does not exist"));
  throw_error(code);
}

std::string signal_name(int signal) {
  constexpr auto kNames = std::to_array<std::pair<int, std::string_view>>({{SIGSEGV, "SIGSEGV"},
                                                                           {SIGABRT, "SIGABRT"},
                                                                           {SIGFPE, "SIGFPE"},
                                                                           {SIGILL, "SIGILL"},
                                                                           {SIGBUS, "SIGBUS"},
                                                                           {SIGTRAP, "SIGTRAP"},
                                                                           {SIGKILL, "SIGKILL"},
                                                                           {SIGTERM, "SIGTERM"},
                                                                           {SIGINT, "SIGINT"},
                                                                           {SIGHUP, "SIGHUP"},
                                                                           {SIGQUIT, "SIGQUIT"},
                                                                           {SIGPIPE, "SIGPIPE"},
                                                                           {SIGALRM, "SIGALRM"},
                                                                           {SIGSYS, "SIGSYS"},
                                                                           {SIGXCPU, "SIGXCPU"},
                                                                           {SIGXFSZ, "SIGXFSZ"}});
  for (const auto& [number, name] : kNames) {
    if (number == signal) return std::string(name);
  }
  return tr("signal {}", signal);
}

/// One end of a pipe or terminal. It closes its descriptor when it goes.
struct End {
  int descriptor = -1;

  End() = default;
  ~End() { close(); }
  End(const End&) = delete;
  End& operator=(const End&) = delete;
  void close();
  /// What is ready now. Closes at the end of the stream.
  std::string read();
};

void End::close() {
  if (descriptor >= 0) ::close(descriptor);
  descriptor = -1;
}

std::string End::read() {
  if (descriptor < 0) return {};
  std::array<char, 16384> block;
  const ssize_t count = ::read(descriptor, block.data(), block.size());
  if (count > 0) return {block.data(), static_cast<std::size_t>(count)};
  if (count == 0 || (errno != EAGAIN && errno != EINTR)) close();
  return {};
}

void open_pipe(End& reading, End& writing) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_error(errno);
  reading.descriptor = ends[0];
  writing.descriptor = ends[1];
}

void open_terminal(End& ours, End& theirs) {
  ours.descriptor = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (ours.descriptor >= 0 && ::grantpt(ours.descriptor) == 0 && ::unlockpt(ours.descriptor) == 0) {
    if (const char* name = ::ptsname(ours.descriptor))
      theirs.descriptor = ::open(name, O_WRONLY | O_NOCTTY | O_CLOEXEC);
  }
  termios modes{};
  if (theirs.descriptor >= 0 && ::tcgetattr(theirs.descriptor, &modes) == 0) {
    ::cfmakeraw(&modes);
    ::tcsetattr(theirs.descriptor, TCSANOW, &modes);
    return;
  }
  // Some containers have no terminals.
  ours.close();
  theirs.close();
  open_pipe(ours, theirs);
}

}  // namespace

struct Child::Process {
  explicit Process(const std::vector<std::string>& command);

  std::string listen(Clock::time_point deadline);
  void feed();
  void keep_errors();
  [[nodiscard]] bool has_exited() const;
  void stop();

  pid_t id = 0;
  End input;
  End output;
  End error;
  std::string unsent;
  bool is_input_complete = false;
  std::string errors;
  std::optional<Ending> ending;
};

Child::Process::Process(const std::vector<std::string>& command) {
  const std::string path = path_of(command.at(0));
  std::vector<std::string> copies = command;
  std::vector<char*> words(copies.size() + 1);
  std::ranges::transform(copies, words.begin(), [](std::string& word) { return word.data(); });
  std::array<End, 3> theirs;
  End failure_in;
  End failure_out;
  open_pipe(theirs[0], input);
  open_terminal(output, theirs[1]);
  open_pipe(error, theirs[2]);
  open_pipe(failure_in, failure_out);
  for (const End* end : {&input, &output, &error}) ::fcntl(end->descriptor, F_SETFL, O_NONBLOCK);
  watch_signals();

  id = ::fork();
  if (id < 0) throw_error(errno);
  if (id == 0) {
    become(path.c_str(), words.data(), {theirs[0].descriptor, theirs[1].descriptor, theirs[2].descriptor},
           failure_out.descriptor);
  }
  running_child = id;
  failure_out.close();
  if (int code = 0; ::read(failure_in.descriptor, &code, sizeof code) > 0) {
    stop();
    throw_start_error(code, path);
  }
}

void Child::Process::stop() {
  if (ending) return;
  const int status = kill_and_reap(id);
  ending = WIFSIGNALED(status) ? Ending{0, signal_name(WTERMSIG(status))} : Ending{WEXITSTATUS(status), {}};
}

/// Leaves it unreaped, so that its group's number cannot pass to a stranger before the group is killed.
bool Child::Process::has_exited() const {
  siginfo_t news{};
  return ::waitid(P_PID, static_cast<id_t>(id), &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid != 0;
}

void Child::Process::feed() {
  if (input.descriptor >= 0 && !unsent.empty()) {
    const auto usual = std::signal(SIGPIPE, SIG_IGN);
    const ssize_t written = ::write(input.descriptor, unsent.data(), unsent.size());
    if (written > 0) unsent.erase(0, static_cast<std::size_t>(written));
    if (written < 0 && errno != EAGAIN && errno != EINTR) input.close();
    std::signal(SIGPIPE, usual);
  }
  if (unsent.empty() && is_input_complete) input.close();
}

void Child::Process::keep_errors() {
  // Enough blocks to empty a pipe, but an end to it if the program never stops.
  for (int block = 0; block < 8; ++block) {
    const std::string more = error.read();
    if (more.empty()) return;
    errors += more;
    if (errors.size() > kErrorsKept) errors.erase(0, errors.size() - kErrorsKept);
  }
}

std::string Child::Process::listen(Clock::time_point deadline) {
  for (;;) {
    if (!ending && has_exited()) stop();
    feed();
    keep_errors();
    std::string said = output.read();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (!said.empty() || ending || left <= 0) return said;
    std::array<pollfd, 3> ends{{{output.descriptor, POLLIN, 0},
                                {error.descriptor, POLLIN, 0},
                                {unsent.empty() ? -1 : input.descriptor, POLLOUT, 0}}};
    // Its exit wakes nothing if its output has closed already, or is held by a program that it started.
    const int slice = output.descriptor < 0 ? 1 : 50;
    ::poll(ends.data(), ends.size(), static_cast<int>(std::min<decltype(+left)>(left, slice)));
  }
}

Child::Child(const std::vector<std::string>& command) : process_(std::make_unique<Process>(command)) {}

Child::~Child() { process_->stop(); }

void Child::send(std::string_view bytes) {
  process_->unsent += bytes;
  process_->feed();
}

void Child::close_input() {
  process_->is_input_complete = true;
  process_->feed();
}

std::string Child::listen(Clock::time_point deadline) { return process_->listen(deadline); }

const std::optional<Child::Ending>& Child::ending() const { return process_->ending; }

const std::string& Child::errors() const { return process_->errors; }

}  // namespace plumb
