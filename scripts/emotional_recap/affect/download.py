"""The only code that uses the network."""

from __future__ import annotations

import io
import logging
import os
import socket
import ssl
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from emotional_recap.core.errors import RecapError
from emotional_recap.core.progress import Progress


class DownloadFailed(RecapError):
    """The message names the address and the cause."""


def carry_on(repository: str, revision: str, name: str, size: int, part: Path, progress: Progress) -> None:
    """Add to `part` until it holds `size` bytes.

    This is the step beneath `hf_hub_download`, which would keep a cache of its own, send the person's token, and
    start again from nothing after an interruption.
    """
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    try:
        from huggingface_hub.file_download import hf_hub_url, http_get
    except ImportError as error:
        raise RecapError(
            "The download needs huggingface_hub; install the `full` extra, or go through scripts/recap.py."
        ) from error

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    url = hf_hub_url(repository, name, revision=revision, endpoint=endpoint)
    with _Watched(part, lambda done: progress(f"Downloading {name}", done, size)) as file:
        have = file.seek(0, os.SEEK_END)
        if have >= size:
            return
        try:
            http_get(url, cast(BinaryIO, file), resume_size=have, expected_size=size)
        except Exception as error:  # the library's HTTP client, and so its errors, differ between its versions
            if file.failure:
                raise file.failure from None
            raise DownloadFailed(f"Could not download {url}: {_cause(error, url)}.") from error


class _Watched(io.BufferedRandom):
    """A file that reports how far it has been written, and tells a full disk from a network's failure."""

    def __init__(self, path: Path, report: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(path, "r+"))
        self._report = report
        self.failure: OSError | None = None

    def write(self, block: Any, /) -> int:
        try:
            written = super().write(block)
        except OSError as error:
            self.failure = error
            raise
        self._report(self.tell())
        return written


def _cause(error: BaseException, url: str) -> str:
    chain = list(_chain(error))
    address = urlsplit(url)
    if status := getattr(getattr(error, "response", None), "status_code", None):
        return f"the server answered {status}"
    if any(isinstance(link, ssl.SSLCertVerificationError) for link in chain):
        return (
            "the server's certificate is not trusted. If your company inspects traffic, "
            "set SSL_CERT_FILE to its certificate bundle"
        )
    if type(error).__name__ == "OfflineModeIsEnabled":
        return "HF_HUB_OFFLINE is set"
    if getproxies().keys() & {address.scheme, "all"} and not proxy_bypass(address.hostname or ""):
        return f"the request failed at your proxy ({error}). Check {address.scheme.upper()}_PROXY"
    if any(isinstance(link, socket.gaierror) for link in chain):
        return f"{address.hostname} was not found, so there may be no network"
    return f"the connection failed ({str(error).splitlines()[0] if str(error) else type(error).__name__})"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
