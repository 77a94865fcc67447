function __unriddle_complete
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l typing (commandline --current-token)
    $words[1] --complete $words[2..] "$typing" 2>/dev/null
end
complete --command unriddle --no-files --condition 'count (__unriddle_complete) >/dev/null' \
    --arguments '(__unriddle_complete)'
