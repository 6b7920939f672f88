# shellcheck shell=sh
# What the launchers of the zip and of a checkout share. Reading it finds a Java that will do, or ends the script.

fail() {
  printf 'tweenery: %s\n' "$1" >&2
  exit 2
}

# Takes the file of JVM options, the jar, and the command's own arguments.
launch() {
  options=$1
  shift
  # In an ASCII locale Java cannot open a file that has an accent in its name.
  if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LC_ALL=C.UTF-8
  fi
  case ${2:-} in
    # The optimising compiler would spend longer on the script engine than it ever saved.
    render | preview) set -- -XX:TieredStopAtLevel=1 -jar "$@" ;;
    *) set -- -jar "$@" ;;
  esac
  [ ! -t 2 ] || set -- -Dtweenery.terminal=true "$@"
  exec "$java" "@$options" "$@"
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || fail "needs a JDK, version 17 or later, but found no $java; install one or set JAVA_HOME"
# Unlike -version, this starts no virtual machine.
version=$("$java" -fullversion 2>&1 | sed -n 's/.*version "\([^"]*\)".*/\1/p')
[ "${version%%[!0-9]*}" -ge 17 ] 2>/dev/null ||
  fail "needs a JDK, version 17 or later, but $java is version ${version:-unknown}; install one or set JAVA_HOME"
