"""The `eggcorn` command, and `python -m eggcorn`."""

import gc
import os
import sys

INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> int:
    """Run a command. Ctrl-C and a closed pipe end it quietly, with the status that a shell gives each."""
    _tune_process()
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


def _tune_process() -> None:
    """Settings for the whole process, which a library must leave to its host."""
    # Imports and checks make many objects and few cycles, so frequent collections only slow the start and each edit.
    gc.set_threshold(50_000)
    # NumPy would start a thread for each core, beside the few that the model is given.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The model's threads need the interpreter briefly and often, and their cores stand idle while they wait for it.
    sys.setswitchinterval(0.0005)


if __name__ == "__main__":
    sys.exit(main())
