#!/usr/bin/env bash
# Opens a local page under the real Orca screen reader, on a desktop of its own.
#
#   orca.sh chromium|firefox http://127.0.0.1:PORT/
#
# Each line of input is an xdotool key name (Tab, shift+Tab, Right, Return, f), and the end of input
# ends everything. Each line of output is an utterance or one of these marks:
#
#   [ready]      the page has loaded
#   [idle]       Orca has spoken and has no event left to handle
#   [interrupt]  Orca cancelled its speech, so a listener may have missed the lines above
#
# KEEP=FOLDER saves Orca's debug log and the other programs' output there.
set -euo pipefail
[[ $# = 2 && $1 =~ ^(chromium|firefox)$ ]] || {
  echo "usage: orca.sh chromium|firefox URL" >&2
  exit 2
}
browser=$1 url=$2

# Orca refuses to start beside another Orca of the same user, so runs take turns.
# `orca --replace` is no answer: it would kill the user's own reader.
exec 9>"${TMPDIR:-/tmp}/orca-transcript.$UID.lock"
flock 9

tmp=$(mktemp -d)
log=$tmp/orca.log
groups=()

# Each program gets its own process group, so that it and its children can be ended by that id.
start() {
  setsid "$@" >>"$tmp/programs.log" 2>&1 9>&- </dev/null &
  groups=("$!" "${groups[@]}")
}

finish() {
  set +e
  exec 2>/dev/null
  for group in "${groups[@]}"; do kill -TERM -- "-$group"; done
  sleep 0.5
  for group in "${groups[@]}"; do kill -KILL -- "-$group"; done
  wait "${groups[@]}"
  [ -z "${KEEP:-}" ] || { mkdir -p "$KEEP" && cp "$tmp"/*.log "$KEEP"; }
  rm -rf "$tmp"
}
trap finish EXIT
trap 'exit 1' INT TERM PIPE

# await WHAT COMMAND...
await() {
  local end=$((SECONDS + 120))
  until "${@:2}" >/dev/null 2>&1; do
    if ((SECONDS > end)); then
      echo "timed out waiting for $1" >&2
      tail "$tmp/programs.log" >&2
      exit 1
    fi
    sleep 0.1
  done
}

# The accessibility bus starts on demand, and no window manager is needed.
export HOME=$tmp XDG_RUNTIME_DIR=$tmp XDG_CONFIG_HOME=$tmp/config XDG_DATA_HOME=$tmp/data \
  XDG_CACHE_HOME=$tmp/cache GSETTINGS_BACKEND=memory LC_ALL=C.UTF-8 \
  ACCESSIBILITY_ENABLED=1 GNOME_ACCESSIBILITY=1 DBUS_SESSION_BUS_ADDRESS=unix:path=$tmp/bus
unset WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS NO_AT_BRIDGE
start Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset 3>"$tmp/display"
await Xvfb test -s "$tmp/display"
DISPLAY=:$(<"$tmp/display")
export DISPLAY
start dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS"
await D-Bus test -S "$tmp/bus"

# Orca logs every utterance even with no synthesiser, so speech-dispatcher is kept from starting.
export SPEECHD_ADDRESS=unix_socket:$tmp/no-speechd SPEECHD_CMD=/bin/false
mkdir -p "$tmp/data/orca"
cat >"$tmp/data/orca/orca-customizations.py" <<'PYTHON'
import orca.debug, orca.settings, orca.speech
from gi.repository import GLib

def mark(name):
    orca.debug.println(orca.debug.LEVEL_INFO, f"TRANSCRIPT MARK: [{name}]", True)

def speak_then_mark(*arguments, speak=orca.speech.speak, **options):
    speak(*arguments, **options)
    GLib.idle_add(mark, "idle", priority=GLib.PRIORITY_LOW)

orca.debug.debugFile.reconfigure(line_buffering=True, write_through=True)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
orca.speech.speak = speak_then_mark
orca.speech.stop = lambda: mark("interrupt")
PYTHON
start orca --disable braille --debug-file "$log"
await Orca grep -q "SPEECH OUTPUT" "$log"

# These three end by themselves when Orca does.
tail --pid="${groups[0]}" --sleep-interval=0.1 -n +1 -f "$log" 9>&- |
  sed -unE "s/.*SPEECH OUTPUT: '(.*)' ?(voice=[a-z]+)?(\{.*|None|\[.*)?$/\1/p; s/.*TRANSCRIPT MARK: //p" 9>&- |
  grep --line-buffered '[^ ]' 9>&- &

# Name look-ups are off, so the browser reaches nothing but the page.
if [ "$browser" = firefox ]; then
  mkdir "$tmp/profile"
  printf 'user_pref("%s", %s);\n' >"$tmp/profile/user.js" \
    network.dns.disabled true network.proxy.type 0 network.trr.mode 5 \
    network.captive-portal-service.enabled false network.connectivity-service.enabled false \
    browser.newtab.preload false browser.aboutwelcome.enabled false browser.preonboarding.enabled false \
    termsofuse.bypassNotification true datareporting.policy.dataSubmissionEnabled false \
    browser.shell.checkDefaultBrowser false browser.startup.homepage_override.mstone '"ignore"'
  start firefox-esr --no-remote --profile "$tmp/profile" "$url"
else
  as_root=()
  [ "$UID" != 0 ] || as_root=(--no-sandbox)
  start chromium --force-renderer-accessibility --user-data-dir="$tmp/profile" --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --disable-gpu \
    --no-proxy-server --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' \
    --password-store=basic --test-type "${as_root[@]}" "$url"
fi
await "the browser's window" xdotool search --onlyvisible --class "chrom|firefox" windowfocus
await "the page" grep -q "SPEECH OUTPUT: .Finished loading" "$log"
echo "[ready]"

while read -r key; do
  xdotool key "$key"
done
