"""Checks that minicc reports exactly the messages that a C file expects.

Usage: verify.py MINICC FILE [FLAG...]

A line expects a message with a comment, `// error: text` or `// warning: text`,
where the text is any part of the message. A line may have several comments, and
the /* */ form works too. Notes are not checked.
"""

import re
import subprocess
import sys

EXPECTATION = re.compile(r"/[/*] (error|warning): (.+?)(?=\s*(?:\*/|/[/*] (?:error|warning): |$))")
MESSAGE = re.compile(r"(?:(\S.*?):(\d+):\d+|minicc): (?:fatal )?(error|warning): (.*)")


def expectations(path):
    with open(path, encoding="utf-8", errors="replace") as file:
        return [
            (number, severity, text)
            for number, line in enumerate(file, 1)
            for severity, text in EXPECTATION.findall(line)
        ]


def differences(path, expected, output):
    # The longest text goes first, so that a shorter one cannot take its message.
    waiting = sorted(expected, key=lambda expectation: -len(expectation[2]))
    for message in filter(None, map(MESSAGE.fullmatch, output.splitlines())):
        file, line, severity, text = message.groups()
        for expectation in waiting:
            if file == path and expectation[:2] == (int(line), severity) and expectation[2] in text:
                waiting.remove(expectation)
                break
        else:
            yield f"unexpected: {message.group()}"
    for line, severity, text in sorted(waiting):
        yield f"missing: {path}:{line}: {severity}: {text}"


def main(minicc, path, *flags):
    expected = expectations(path)
    run = subprocess.run(
        [minicc, "-fsyntax-only", "-ferror-limit=0", *flags, path],
        stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
    faults = list(differences(path, expected, run.stderr))
    status = int(any(severity == "error" for _, severity, _ in expected))
    if run.returncode != status:
        faults.append(f"the exit status is {run.returncode}, not {status}")
    if faults:
        sys.exit("\n".join(faults + ["", "minicc printed:", run.stderr]))


if __name__ == "__main__":
    main(*sys.argv[1:])
