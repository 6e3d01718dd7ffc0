#!/usr/bin/env bash
# Remakes the terminal-*.svg pictures beside it, by playing the real client in tmux against a server of its own.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
server=
export LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$work/config
unset NO_COLOR

term() { tmux -S "$work/tmux" -f "$work/tmux.conf" -u "$@"; }
fail() { echo "terminal.sh: $*" >&2; exit 1; }

finish() {
  term kill-server 2>/dev/null || true
  [[ -z $server ]] || kill "$server" 2>/dev/null || true
  wait
  rm -r "$work"
}
trap finish EXIT

# Starts a client in a session of its own. The functions below act on the latest.
play() {
  scene=$1
  shift
  term new-session -d -s "$scene" -x 80 -y 24 ./parlour play --server "$address" --name Anne "$@"
}
keys() { term send-keys -t "$scene" "$@"; }
enter() { keys -l "$1" && keys Enter; }
shows() { term capture-pane -p -t "$scene" | grep -E "$1" >/dev/null; }
keep() { term capture-pane -e -N -p -t "$scene" >"$work/terminal-$scene.ansi"; }
await() {
  local deadline=$((SECONDS + 60))
  until shows "$1"; do
    ((SECONDS < deadline)) || fail "$scene never showed '$1':"$'\n'"$(term capture-pane -p -t "$scene")"
    sleep 0.1
  done
}

# Types each move in its turn, and leaves the bot a moment to answer.
moves() {
  local move
  for move; do
    await 'Your move'
    enter "$move"
    sleep 0.4
  done
  await 'Your move'
}

command -v tmux >/dev/null || fail "needs tmux."
printf '%s\n' 'set -g status off' 'set -g default-terminal screen-256color' >"$work/tmux.conf"
./parlour --version >/dev/null
./parlour serve --memory --bind 127.0.0.1 --port 0 --bot-delay 0 >"$work/server" 2>&1 &
server=$!
until address=$(grep -sEo -m 1 '(127\.0\.0\.1|localhost):[0-9]+' "$work/server"); do
  kill -0 "$server" 2>/dev/null || fail "the server stopped: $(cat "$work/server")"
  sleep 0.2
done
address=${address%%$'\n'*}

play welcome
await 'Welcome, Anne'
keep

play battleship battleship --bot normal
await 'Which board'
keys 1
await 'Start your'
keys r
await 'Target'
moves B2 D4 F6 H8 C7 G3 E5 A5 E1 D8 H4 F2 B6 C3 G7
keep

play chess chess --bot easy --side white --option variant=standard
moves e4 Nf3 Nc3
enter f1
await 'Move the bishop'
keep

play life life --private --option width=78 --option height=30 --option edge=dead
await 'What lives in it'
keys 3 2
await 'View the world'
keys Enter
await 'Space: run'
keys Space
await 'Generation 1[0-9][0-9]'
keep

# The commentary is left to run, since skipping it would skip the banner. A clock makes it brisk.
play shootout shootout --bot easy --clock 600+5
await 'Which club'
keys Enter
until shows 'Goal for Rovers'; do
  await 'Goal for Rovers|Name your team|Your move|R: play again'
  if shows 'Name your team'; then
    shows Rovers || keys Rovers
    keys Enter 1 2 1 2 1
    sleep 0.4
  elif shows 'R: play again'; then
    keys r
  elif shows 'Your move'; then
    keys $((RANDOM % 2 + 1))
    sleep 0.2
  fi
done
keep

"${JAVA_HOME:+$JAVA_HOME/bin/}java" -Dfile.encoding=UTF-8 docs/screens/AnsiToSvg.java docs/screens "$work"/*.ansi
