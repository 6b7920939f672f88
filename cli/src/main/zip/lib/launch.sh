# shellcheck shell=sh
# What the launchers of the zip and of a checkout share. Reading it finds a Java that will do, or ends the script.

fail() {
  printf 'tweenery: %s\n' "$1" >&2
  exit 2
}

# Takes the file of JVM options and the jar, and sets $archive to the JVM's archive of loaded classes, which saves about
# a third of a start. It suits only the Java and the jars that made it. An empty one says that this Java cannot make any.
find_archive() {
  home=${2%/*}
  # shellcheck disable=SC2012 # The JVM goes by the jars' sizes and times, which only ls gives on every system.
  archive=$home/classes-$version-$(LC_ALL=C TZ=UTC ls -lnL "$2" "$home"/lib/*.jar 2>&1 | cksum | cut -d ' ' -f 1).jsa
  [ -e "$archive" ] || make_archive "$1" "$2" </dev/null >/dev/null 2>&1 || :
}

# It gives up at once in a folder that it cannot write to.
make_archive() (
  work=$home/rehearsal-$$
  mkdir "$work" || exit
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' HUP INT TERM
  "$java" "@$1" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$work/archive" -jar "$2" \
    render "${1%/*}/rehearsal.jsx" --size 40x40 -o "$work/film.gif" --frames "$work/frames" || rm -f "$work/archive"
  [ -e "$work/archive" ] || : >"$work/archive"
  rm -f "$home/classes-$version-"*.jsa
  mv "$work/archive" "$archive"
)

# Takes the file of JVM options, the jar, and the command's own arguments.
launch() {
  options=$1
  shift
  # In an ASCII locale Java cannot open a file that has an accent in its name.
  if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LC_ALL=C.UTF-8
  fi
  case ${2:-} in
    render | preview)
      find_archive "$options" "$1"
      # The optimising compiler would spend longer on the script engine than it ever saved.
      set -- -XX:TieredStopAtLevel=1 -jar "$@"
      # The JVM does without an archive that it cannot use, and need not say so on the command's output.
      [ ! -s "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" -Xlog:disable "$@"
      ;;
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
