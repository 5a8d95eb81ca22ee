# Completion for plumbline. Subcommands, options, lessons and queries are read from the program itself.

function __plumbline_listed
    plumbline $argv --lang en 2>/dev/null | string replace -rf '^([a-z]\S*)\s+(.*)' '$1\t$2'
end

function __plumbline_commands
    plumbline --help --lang en | sed -n '/^S[Uu][Bb]/,$p' | string replace -rf '^  ([a-z]+)\s+(.*)' '$1\t$2'
end

function __plumbline_command
    set -l commands (__plumbline_commands | string split -f 1 \t)
    for word in (commandline -opc)
        contains -- $word $commands; and echo $word; and return
    end
    return 1
end

function __plumbline_options
    plumbline (__plumbline_command) --help --lang en | string replace -rf '^ +(?:-\w, *)?(--[a-z-]+).*' '$1'
end

complete -c plumbline -n 'not __plumbline_command >/dev/null' -a '(__plumbline_commands)'
complete -c plumbline -n 'string match -q -- "-*" (commandline -ct)' -a '(__plumbline_options)'
complete -c plumbline -n 'not __fish_seen_subcommand_from hunt worksheet frame paste lessons functions' \
    -a 'lesson:(__plumbline_listed lessons)'
complete -c plumbline -n '__fish_seen_subcommand_from worksheet' -a '(__plumbline_listed lessons)'
complete -c plumbline -n '__fish_seen_subcommand_from hunt' -a '(__plumbline_listed hunt --list)'
complete -c plumbline -l notation -x -a 'rows columns arrows comma exact no-cross'
complete -c plumbline -l lang -x -a 'en ja'
complete -c plumbline -n 'not __plumbline_command >/dev/null; or __fish_seen_subcommand_from render' \
    -l theme -x -a 'light dark'
complete -c plumbline -n '__fish_seen_subcommand_from paste' -l as -x -a 'segment triangle path'
complete -c plumbline -n '__fish_seen_subcommand_from hunt' -l up -x -a 'y z'
complete -c plumbline -n '__fish_seen_subcommand_from hunt' -l families -l skip -x -a '(plumbline hunt --list-families)'
complete -c plumbline -n '__fish_seen_subcommand_from hunt' -l where -l sizes -x
