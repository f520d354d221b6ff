"""The only code that uses the network."""

from __future__ import annotations

from pathlib import Path

import requests

from emotional_recap.core.errors import RecapError
from emotional_recap.core.progress import Progress

_TIMEOUTS = (20, 120)  # seconds to connect, and between bytes


def continue_download(url: str, part: Path, size: int, progress: Progress) -> None:
    """Add to `part` until it holds `size` bytes."""
    have = part.stat().st_size
    if have >= size:
        return
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    cause = "the connection closed early"
    try:
        with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUTS) as response:
            response.raise_for_status()
            # A server that ignores the range starts again from the top.
            with part.open("ab" if response.status_code == 206 else "wb") as file:
                for block in response.iter_content(1 << 16):
                    file.write(block)
                    progress(f"Downloading {part.stem}", file.tell(), size)
                    if file.tell() > size:
                        break
    except requests.HTTPError:
        cause = f"the server answered {response.status_code}"
    except requests.RequestException as error:
        cause = f"the connection failed ({type(error).__name__})"
    if part.stat().st_size < size:
        raise RecapError(
            f"Could not download {url}: {cause}. Run `model install` again to carry on from there, "
            "or use `model install --from DIR`."
        )
