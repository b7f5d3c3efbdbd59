"""The one kind of error that the command line shows without a traceback."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_DISK_TROUBLE = {errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC, errno.EDQUOT, errno.ENOTDIR}


class UserError(Exception):
    """Something that the user can put right. The message names the cause and the next step."""


@contextmanager
def reported() -> Iterator[None]:
    """End the program with one message for a `UserError`, an unusable folder or Ctrl+C."""
    try:
        yield
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        if error.errno not in _DISK_TROUBLE:
            raise
        print(f"{error.filename or 'Cannot write'}: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)
