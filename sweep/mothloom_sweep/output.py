"""Results, on standard output."""

import os
import sys

from tqdm import tqdm

from .errors import SweepError


def write(results: bytes) -> None:
    try:
        # It may be the terminal that the progress bar is on.
        with tqdm.external_write_mode():
            sys.stdout.buffer.write(results)
            sys.stdout.buffer.flush()
    except OSError as error:
        # Or Python would try again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            # The reader has had enough, which is no fault.
            sys.exit(0)
        raise SweepError(f"cannot write the results: {error.strerror}") from None
