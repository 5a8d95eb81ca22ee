# shellcheck shell=bash
# Wine, with a Windows folder and a display of its own.

# start_wine FOLDER: makes the folder if need be, and sets the environment for it. Wine runs until stop_wine.
start_wine() {
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
  export LANG=C.UTF-8
  mkdir -p "$WINEPREFIX/include"
  ln -sfn /usr/include/glm "$WINEPREFIX/include/glm"
  local number=$WINEPREFIX/display
  : >"$number"
  Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1920x1200x24 3>"$number" >/dev/null 2>&1 &
  WINE_XVFB=$!
  while [[ ! -s $number ]] && kill -0 "$WINE_XVFB"; do sleep 0.1; done
  DISPLAY=:$(cat "$number")
  export DISPLAY PLUMBLINE_WINE_DISPLAY=$DISPLAY
  # Wine's own services start here, or they would hold the first test's output open.
  wineserver --persistent
  wine wineboot >"$WINEPREFIX/boot.log" 2>&1 </dev/null
}

stop_wine() {
  wineserver --kill || true
  kill "$WINE_XVFB"
}
