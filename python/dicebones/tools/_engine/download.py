"""Checksummed downloads that resume after an interruption."""

import hashlib
import ssl
import sys
from contextlib import nullcontext
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

import truststore
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from dicebones.tools._errors import UserError
from dicebones.tools._paths import cache_folder
from dicebones.tools._progress import step

_CHUNK_BYTES = 1 << 18
_TIMEOUT_SECONDS = 30


def download(url: str, sha512: str, otherwise: str) -> Path:
    """Fetch `url` into the cache. `otherwise` says what a user without a network can do.

    The caller holds a lock, and deletes the file when done with it.
    """
    file = cache_folder() / "downloads" / url.rpartition("/")[2]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    try:
        _fetch_rest(url, file)
    except (URLError, HTTPException, ConnectionError, TimeoutError, ssl.SSLError) as error:
        cause = error if isinstance(error, HTTPError) else getattr(error, "reason", error)
        raise UserError(
            f"Could not download {url}: {cause}.\nCheck the network and try again, or {otherwise}."
        ) from error
    with file.open("rb") as stream:
        is_intact = hashlib.file_digest(stream, "sha512").hexdigest() == sha512
    if not is_intact:
        file.unlink()
        raise UserError(f"{url} does not match its checksum and was discarded. Try again.")
    return file


def _fetch_rest(url: str, file: Path) -> None:
    request = Request(url, headers={"Range": f"bytes={file.stat().st_size}-"})
    # Python's own store is empty on a new Mac, and lacks an office's certificates.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        response = urlopen(request, timeout=_TIMEOUT_SECONDS, context=trust)
    except HTTPError as error:
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # Nothing is left to fetch.
        raise
    work = f"Downloading {file.name}"
    mode = "ab" if response.status == HTTPStatus.PARTIAL_CONTENT else "wb"
    with (
        response,
        file.open(mode, buffering=0) as stream,
        nullcontext() if sys.stderr.isatty() else step(work),  # A log gets no bar.
        _progress_bar() as bar,
    ):
        total = None if response.length is None else stream.tell() + response.length
        task = bar.add_task(work, total=total, completed=stream.tell())
        while chunk := response.read1(_CHUNK_BYTES):
            stream.write(chunk)
            bar.advance(task, len(chunk))
        if response.length:
            raise ConnectionError("the connection closed early")


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), DownloadColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
