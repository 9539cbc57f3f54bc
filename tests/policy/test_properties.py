import shlex
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orchestrator.shell.limits import MAX_CHARACTERS

DENIED = {
    "git push origin main": "git-push",
    "git reset --hard": "git-reset-hard",
    "git clean -fd": "git-clean-force",
    "sudo id": "no-privilege",
    "rm -rf /srv/data": "recursive-rm",
    "touch /srv/a": "writable-roots",
    "cp README.md .git/config": "protect-folders",
    "cat .env": "protect-env-files",
}
HARMLESS = ["git status", "echo git push", "grep -rn sudo src", "touch notes.txt", "ls -la .env"]
PREFIXES = ["env A=1", "command", "nohup", "timeout -k 1 5", "nice -n 3", "uv run", "stdbuf -oL"]
SURROUNDINGS = [
    "ls && {}",
    "{}\nls",
    "ls | sort | uniq\n{}\n",
    "( {}\n)",
    "{{ {}\n}} 2>&1 | tail",
    'echo "$( {}\n)"',
    "diff <( {}\n) README.md",
    "if ls; then {}\nfi",
    "for n in 1 2; do {}\ndone",
    "while ls; do {}\ndone",
    "case a in a) {}\n;; esac",
]
QUOTINGS = [
    lambda text: text,
    lambda text: f"'{text}'",
    lambda text: f'"{text}"',
    lambda text: f"{text}\\\n",
    lambda text: "".join(f"\\{character}" for character in text),
    lambda text: "$'" + "".join(f"\\x{ord(character):02x}" for character in text) + "'",
]
HANDOVERS = [
    lambda script: f"bash -c {shlex.quote(script)}",
    lambda script: f"eval {shlex.quote(script)}",
    lambda script: f"sh <<< {shlex.quote(script)}",
    lambda script: f"echo {shlex.quote(script)} | sh",
    lambda script: f"sh <<'END{len(script)}'\n{script}\nEND{len(script)}\n",
    lambda script: f"f{len(script)}() {{ {script}\n}}; f{len(script)}",
]
VOCABULARY = r"""
    ( ) { } [[ ]] $( ${ $(( ` ' " \ $' ; ;; & && | < > << <<< >& # = * ? [ ] ~ , .. / - -- -c -r
    -i -C -I -exec -name {} $a $1 $@ ${a%b} ${a[1]} a a= a+=( é ² if then fi for in do done while
    case esac cd pushd popd rm cp ln mv find xargs env git sh eval trap printf echo tar sed awk
    export local read set shift seq mktemp uv flock timeout alias curl return exit basename
"""
PIECES = VOCABULARY.split()


@st.composite
def disguised(draw, command):
    words = []
    for word in command.split():
        cut = draw(st.integers(0, len(word)))
        halves = (draw(st.sampled_from(QUOTINGS))(half) for half in (word[:cut], word[cut:]))
        words.append("".join(halves))
    script = " ".join(draw(st.lists(st.sampled_from(PREFIXES), max_size=2)) + words)
    layers = [template.format for template in SURROUNDINGS] + HANDOVERS
    for layer in draw(st.lists(st.sampled_from(layers), max_size=3)):
        script = layer(script)
    return script


@settings(max_examples=200)
@given(data=st.data(), command=st.sampled_from(sorted(DENIED)))
def test_wrapping_or_requoting_never_frees_a_denied_command(guard, data, command):
    decision = guard.check("Bash", {"command": data.draw(disguised(command))})
    assert (decision.allowed, decision.rule) == (False, DENIED[command])


@given(data=st.data(), command=st.sampled_from(HARMLESS))
def test_wrapping_or_requoting_never_blocks_a_harmless_command(guard, data, command):
    assert guard.check("Bash", {"command": data.draw(disguised(command))}).reason == ""


def assert_judged(decision):
    assert decision.rule != "guard-error"
    assert "The guard failed" not in decision.reason


@settings(max_examples=200)
@given(
    pieces=st.lists(st.sampled_from([*PIECES, "\n"]) | st.text(max_size=3), max_size=12),
    between=st.sampled_from(["", " "]),
)
def test_no_command_raises(guard, pieces, between):
    assert_judged(guard.check("Bash", {"command": between.join(pieces)}))


@given(
    tool=st.sampled_from(["Bash", "Read", "Write", "NotebookEdit", "Grep", "Glob", ""]),
    tool_input=st.dictionaries(
        st.sampled_from(["command", "file_path", "notebook_path", "path", "pattern", "glob"]),
        st.none() | st.integers() | st.lists(st.none()) | st.text("~/.{,}*[a\0\ud800"),
    ),
)
def test_no_tool_input_raises(guard, tool, tool_input):
    assert_judged(guard.check(tool, tool_input))


@pytest.mark.parametrize("unit", ["$(", "( ", "${a:-", "eval ", "env ", "{a,b}", "a|", "a=x$a$a;"])
def test_deep_or_swelling_input_is_denied_quickly(guard, unit):
    started = time.process_time()
    assert guard.check("Bash", {"command": f"a=1;{unit * 100_000}a"}).rule == "command-size"
    assert time.process_time() - started < 2


def test_many_sources_with_a_long_destination_are_denied_quickly(guard):
    command = f"cp {'a ' * 20_000}{'b' * 500_000}"
    assert guard.check("Bash", {"command": command}).rule == "command-size"


def test_oversized_input_is_denied(guard):
    assert guard.check("Bash", {"command": "#" * (MAX_CHARACTERS + 1)}).rule == "command-size"


@pytest.mark.parametrize("opener", ["'EOF'", "EOF"])
def test_a_large_heredoc_is_allowed(guard, opener):
    body = 'print("a line of a long file, with $HOME and (brackets) in it")\n' * 8000
    assert guard.check("Bash", {"command": f"cat > big.py <<{opener}\n{body}EOF"}).allowed
