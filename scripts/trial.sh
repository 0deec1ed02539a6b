# shellcheck shell=sh
# Sourced by the scripts that try a built game in a real window. They run in a temporary folder,
# with the game's errors in `log`.

fail() {
    echo "FAILED: $1" >&2
    cat log >&2
    exit 1
}

# await WHAT COMMAND...: gives the command a minute to come true.
await() {
    what=$1
    shift
    deadline=$(($(date +%s) + 60))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || fail "never saw $what"
        sleep 0.2
    done
}

# start_display SIZE: a private X server, whose process is $server.
start_display() {
    Xvfb -displayfd 1 -screen 0 "${1}x24" -nolisten tcp -noreset >display 2>/dev/null &
    # shellcheck disable=SC2034 # The caller stops it.
    server=$!
    await "an X server" test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

focus() {
    xdotool search --onlyvisible --name '^Mothloom$' windowfocus --sync 2>/dev/null
}

run_and_throw() {
    xdotool keydown space
    for key in Left Right Right Left Left Right Right Left; do
        xdotool keydown "$key" sleep 1 keyup "$key"
    done
    xdotool keyup space
}

# score_in FILE: the score in a line of JSON, or 0.
score_in() {
    score=$(sed -n 's/.*"score":\([0-9]*\).*/\1/p' "$1")
    echo "${score:-0}"
}
