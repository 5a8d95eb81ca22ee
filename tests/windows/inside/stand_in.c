// stand_in ROLE [ARGUMENT...]: plays a program under test, a terminal, Explorer, or whatever else a test needs.

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static void print_line(const wchar_t* text, int length) {
  char bytes[4096];
  fwrite(bytes, 1, (size_t)WideCharToMultiByte(CP_UTF8, 0, text, length, bytes, sizeof bytes, NULL, NULL), stdout);
  putchar('\n');
}

static PROCESS_INFORMATION start(wchar_t* line, DWORD flags) {
  STARTUPINFOW how = {.cb = sizeof how};
  PROCESS_INFORMATION made;
  if (!CreateProcessW(NULL, line, NULL, NULL, FALSE, flags, NULL, NULL, &how, &made)) ExitProcess(100);
  return made;
}

/// Runs the command in a console whose code page is not UTF-8, with that typed into it. Prints what the screen then
/// shows, and ends as the command did.
static int play_terminal(wchar_t* line, const wchar_t* typed) {
  const int own_output = _dup(1);
  FreeConsole();
  AllocConsole();
  SetConsoleOutputCP(437);
  SetConsoleCP(437);
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  HANDLE keys = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, 3, &inherited, OPEN_EXISTING, 0, NULL);
  HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, 3, &inherited, OPEN_EXISTING, 0, NULL);
  DWORD count = 0;
  for (; *typed; ++typed) {
    INPUT_RECORD press = {.EventType = KEY_EVENT};
    press.Event.KeyEvent = (KEY_EVENT_RECORD){TRUE, 1, *typed == L'\r' ? VK_RETURN : 0, 0, {*typed}, 0};
    WriteConsoleInputW(keys, &press, 1, &count);
  }
  STARTUPINFOW how = {.cb = sizeof how, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = keys, .hStdOutput = screen, .hStdError = screen};
  PROCESS_INFORMATION made;
  if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &how, &made)) return 100;
  WaitForSingleObject(made.hProcess, INFINITE);
  _dup2(own_output, 1);
  for (SHORT row = 0; row < 12; ++row) {
    wchar_t shown[80];
    ReadConsoleOutputCharacterW(screen, shown, 80, (COORD){0, row}, &count);
    print_line(shown, (int)count);
  }
  GetExitCodeProcess(made.hProcess, &count);
  return (int)count;
}

static BOOL CALLBACK print_text(HWND window, LPARAM unused) {
  wchar_t text[1024];
  print_line(text, (int)SendMessageW(window, WM_GETTEXT, 1024, (LPARAM)text));
  return unused == 0;
}

/// Prints the texts of Plumbline's dialog, and closes it.
static int read_dialog(void) {
  HWND dialog = FindWindowW(L"#32770", L"Plumbline");
  if (!dialog || !IsWindowVisible(dialog)) return 1;
  EnumChildWindows(dialog, print_text, 0);
  PostMessageW(dialog, WM_CLOSE, 0, 0);
  return 0;
}

/// SDL makes a hidden one first, to look at the driver.
static HWND main_window(void) {
  HWND window = FindWindowW(L"SDL_app", NULL);
  return IsWindowVisible(window) ? window : NULL;
}

/// Says whether the process that has Plumbline's window has a console too.
static int look_for_console(void) {
  DWORD owner = 0;
  GetWindowThreadProcessId(main_window(), &owner);
  if (owner == 0) return 2;
  FreeConsole();
  return AttachConsole(owner) ? 0 : 1;
}

/// Keeps the file to itself until it is killed. The file NAME.held says that it has it.
static void hold(const wchar_t* file) {
  wchar_t sign[MAX_PATH];
  CreateFileW(file, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
  CloseHandle(CreateFileW(wcscat(wcscpy(sign, file), L".held"), GENERIC_WRITE, 7, NULL, OPEN_ALWAYS, 0, NULL));
  Sleep(INFINITE);
}

/// Starts a child that holds the file, and never answers.
static void hang_with_child(const wchar_t* self, const wchar_t* file) {
  wchar_t line[2048];
  swprintf(line, 2048, L"\"%ls\" hold \"%ls\"", self, file);
  start(line, DETACHED_PROCESS);
  Sleep(INFINITE);
}

// NOLINTNEXTLINE(misc-use-internal-linkage): it is main.
int wmain(int count, wchar_t** words) {
  const wchar_t* role = words[1];
  _setmode(0, _O_BINARY);
  _setmode(1, _O_BINARY);
  if (wcscmp(role, L"arguments") == 0) {
    for (int i = 2; i < count; ++i) print_line(words[i], (int)wcslen(words[i]));
  }
  if (wcscmp(role, L"copy") == 0) {
    for (int c = getchar(); c != EOF; c = getchar()) putchar(c);
  }
  if (wcscmp(role, L"complain") == 0) {
    for (int i = 0; i < 20000; ++i) fprintf(stderr, "complaint %d\n", i);
  }
  if (wcscmp(role, L"crash") == 0) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
  if (wcscmp(role, L"exit") == 0) return _wtoi(words[2]);
  if (wcscmp(role, L"hold") == 0) hold(words[2]);
  if (wcscmp(role, L"hang") == 0) hang_with_child(words[0], words[2]);
  if (wcscmp(role, L"terminal") == 0) return play_terminal(words[2], count > 3 ? words[3] : L"");
  if (wcscmp(role, L"double-click") == 0) start(words[2], CREATE_NEW_CONSOLE);
  if (wcscmp(role, L"has-console") == 0) return look_for_console();
  if (wcscmp(role, L"read-dialog") == 0) return read_dialog();
  if (wcscmp(role, L"close-window") == 0) return !main_window() || !PostMessageW(main_window(), WM_CLOSE, 0, 0);
  return 0;
}
