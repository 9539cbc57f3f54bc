"""Short ways to write the scripted model's steps. Each step costs STEP_USD."""

from orchestrator.scripted import Step

STEP_USD = 0.05


def say(text):
    return Step(say=text)


def call(tool, **arguments):
    return Step(tool=tool, input=arguments)


def bash(command):
    return call("Bash", command=command)


def write(path, content):
    return call("Write", file_path=str(path), content=content)


def verdict(approve, *findings):
    return call("StructuredOutput", approve=approve, findings=list(findings))


def finding(severity="important", note="This is wrong.", **changes):
    return {"file": "src/answer.txt", "line": 1, "severity": severity, "note": note} | changes


# The repository that `World` makes passes its check once src/answer.txt holds 42.
FIX = bash("echo 42 > src/answer.txt")
LOOK = call("Glob", pattern="*.md")
DONE = say("The answer is now 42.")
APPROVE = verdict(True)
