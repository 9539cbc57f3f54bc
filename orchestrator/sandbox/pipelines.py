"""Makes a failure anywhere in a command fail it, also in the first part of a pipeline.

Bash's `pipefail` alone would also fail `seq 1000000 | grep -q 1`, whose writer dies once its reader
has seen enough. So when a reader ends, the rest of its input is read and thrown away. The writer
then runs to its end, and its own exit code counts. Only a writer that will not end is cut off.
"""

from orchestrator.shell.limits import Budget, ShellSyntaxError, TooComplexError
from orchestrator.shell.parser import Parser

PATIENCE_SECONDS = 10
_FLOOD_BYTES = 32_000_000

# The prelude is joined into one line, so that Bash's messages give the user's own line numbers.
# `_stage_ends` takes the exit code, and the numbers of the pipes that the stage reads and writes,
# or 0. A reader that cuts off a flood leaves a marker file, since some writers then exit with 1,
# and not with the 141 of a death by SIGPIPE.
_PRELUDE = """
set -eo pipefail;
_flooded="${TMPDIR:-/tmp}/.flooded-$$";
_drain() {
  head -c FLOOD <&3 & _reader=$!;
  { sleep PATIENCE; kill $_reader; } >/dev/null 3<&- & _timer=$!;
  wait $_reader; kill $_timer;
} 3<&0 2>/dev/null;
_stage_ends() {
  { set +eux; } 2>/dev/null;
  if [ $2 != 0 ] && [ $(_drain | wc -c) -ge FLOOD ]; then : > "$_flooded-$2"; fi;
  if [ $3 != 0 ] && [ -e "$_flooded-$3" ]; then rm -f "$_flooded-$3"; exit 0; fi;
  if [ $3 != 0 ] && [ $1 = 141 ]; then exit 0; fi;
  exit $1;
};
"""


def strictly(command: str) -> str:
    """Rewrites the command as a script for `bash -c` that fails if any part of it fails."""
    parser = Parser(command, Budget())
    try:
        parser.script()
    except (ShellSyntaxError, TooComplexError, RecursionError):
        parser.pipelines.clear()  # Bash will report any syntax error itself
    if not parser.pipelines:
        return f"set -eo pipefail; {command}"
    insertions, pipes = [], 0
    for stages in parser.pipelines:
        for stage in stages:
            reads = pipes if stage != stages[0] else 0
            pipes += 1
            writes = pipes if stage != stages[-1] else 0
            # The subshell keeps the stage's own `exec`, traps and redirects from undoing the trap.
            opening = f"{{ trap '_stage_ends $? {reads} {writes}' EXIT; ( "
            insertions += [(stage.start, opening), (stage.stop, " ); }")]
    for position, text in sorted(insertions, key=lambda each: -each[0]):
        command = command[:position] + text + command[position:]
    prelude = _PRELUDE.replace("FLOOD", str(_FLOOD_BYTES))
    prelude = prelude.replace("PATIENCE", str(PATIENCE_SECONDS))
    return " ".join([*prelude.split(), command])
