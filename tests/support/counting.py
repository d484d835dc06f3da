"""What something costs, with no clock."""

import sys


def work(task, *given):
    """The steps that the interpreter takes: each line, call and return."""
    lines = 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        task(*given)
    finally:
        sys.settrace(before)
    return lines
