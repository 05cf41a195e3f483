"""The `eggcorn` command, and `python -m eggcorn`."""

import os
import sys

INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> int:
    """Run a command. Ctrl-C and a closed pipe end it quietly, with the status that a shell gives each."""
    try:
        from eggcorn.cli.main import run  # Inside the `try`, since Ctrl-C can come during an import.

        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


if __name__ == "__main__":
    sys.exit(main())
