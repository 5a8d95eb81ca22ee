// plumbline-window.exe, which the Start menu and the file types run. It starts plumbline.exe with no console.
//
// plumbline.exe must be a console program, or a terminal would not wait for its exit status. Before Windows 11
// 24H2, Explorer opens a console for any such program, which shows for a moment before it can be closed.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <wchar.h>

enum { kMaxLength = 32768 };

// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter, *-inconsistent-*): it is Windows'.
int WINAPI wWinMain(HINSTANCE self, HINSTANCE unused, PWSTR arguments, int how_to_show) {
  static const wchar_t kName[] = L"plumbline.exe";
  static wchar_t program[kMaxLength + sizeof kName];
  static wchar_t line[kMaxLength + sizeof kName];
  (void)unused;
  if (GetModuleFileNameW(self, program, kMaxLength) == 0) return 2;
  wcscpy(wcsrchr(program, L'\\') + 1, kName);
  wcscat(wcscat(wcscpy(line, kName), L" "), arguments);
  // A shortcut may ask for a window that is minimised or maximised.
  const BOOL is_usual = how_to_show == SW_SHOWNORMAL || how_to_show == SW_SHOWDEFAULT;
  STARTUPINFOW start = {
      .cb = sizeof start, .dwFlags = is_usual ? 0 : STARTF_USESHOWWINDOW, .wShowWindow = (WORD)how_to_show};
  PROCESS_INFORMATION made;
  if (!CreateProcessW(program, line, NULL, NULL, FALSE, DETACHED_PROCESS | CREATE_UNICODE_ENVIRONMENT, NULL, NULL, &start, &made)) {
    MessageBoxW(NULL, L"plumbline.exe could not be started. Install Plumbline again.", L"Plumbline", MB_ICONERROR);
    return 2;
  }
  AllowSetForegroundWindow(made.dwProcessId);
  return 0;
}
