# shellcheck shell=bash
# Completion for plumbline. Subcommands, options, lessons and queries are read from the program itself.

_plumbline_first_words() { "$@" --lang en 2>/dev/null | awk '/^[a-z]/ { print $1 }'; }

_plumbline_commands() {
  "$1" --help --lang en 2>/dev/null | awk 'tolower($0) ~ /^subcommands/ { on = 1 } on && /^  [a-z]/ { print $1 }'
}

_plumbline() {
  local program=$1 line=${COMP_LINE:0:COMP_POINT} word previous command='' commands words='' lessons=''
  local files='plumb|plumbtrace|obj|stl|ply|off|gltf|glb|png'
  local -a before
  # Bash splits its own words at the colon of lesson:NAME.
  word=${line##*[[:space:]]}
  read -ra before <<<"${line%"$word"}"
  previous=${before[-1]}
  [[ $word != --*=* ]] || previous=${word%%=*} word=${word#*=}
  if [[ " ${before[*]} " == *' -- '* ]]; then
    mapfile -t COMPREPLY < <(compgen -c -- "$word")
    return
  fi
  commands=$(_plumbline_commands "$program")
  for command in "${before[@]:1}" ''; do
    [[ $'\n'$commands$'\n' != *$'\n'$command$'\n'* ]] || break
  done

  case $previous:$command:$word in
    --theme:*) words='light dark' files= ;;
    --notation:*) words='rows columns arrows comma exact no-cross' files= ;;
    --lang:*) words='en ja' files= ;;
    --as:*) words='segment triangle path' files= ;;
    --up:*) words='y z' files= ;;
    --families:* | --skip:*) words=$(_plumbline_first_words "$program" hunt --list-families) files= ;;
    --junit:*) files=xml ;;
    -o:* | --output:*) files='.*' ;;
    --size:* | --scale:* | --set:* | --preset:* | --frame:* | --rule:*) files= ;;
    --base:* | --seed:* | --count:* | --timeout:* | --tolerance:* | --where:* | --sizes:*) files= ;;
    *:*:-*) words=$("$program" ${command:+"$command"} --help --lang en | grep -oE -- '--[a-z][a-z-]*' | sort -u) files= ;;
    *:hunt:*) words=$(_plumbline_first_words "$program" hunt --list) files= ;;
    *:worksheet:*) words=$(_plumbline_first_words "$program" lessons) ;;
    *:paste:* | *:lessons:* | *:functions:*) files= ;;
    *:frame:*) ;;
    *)
      [[ -n $command || ${#before[@]} -gt 1 ]] || words=$commands
      [[ $word != l* ]] || lessons=$(_plumbline_first_words "$program" lessons | sed 's/^/lesson:/')
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words $lessons" -- "$word")
  if [[ $word == lesson:* ]]; then
    [[ $COMP_WORDBREAKS != *:* ]] || COMPREPLY=("${COMPREPLY[@]#lesson:}")
  elif [[ -n $files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
      compgen -d -- "$2"
      compgen -f -- "$2" | grep -iE "\.($files)\$"
    )
  fi
}

complete -F _plumbline plumbline
