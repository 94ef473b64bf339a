"""Files from the model hub, with failures told apart: not there, or not reachable."""

import errno
import shutil
import sys
from pathlib import Path

from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError

from voicerig.errors import SetupError

# The hub client's HTTP library differs between its versions; that library's base error is a base of this one.
_TRANSFER_ERRORS: tuple[type[Exception], ...] = (OSError, RuntimeError, *HfHubHTTPError.__bases__)
_WORTH_NAMING_BYTES = 1_000_000
_NOT_SERVED = (401, 403, 404)


class NotOnHub(SetupError):
    """The hub answered, and does not serve the file to this machine."""


def size_on_hub(repo: str, file: str) -> int | None:
    """None when the file is not served. One request and no retries, so that being offline is found quickly."""
    try:
        return get_hf_file_metadata(hf_hub_url(repo, file), timeout=15).size or 0
    except _TRANSFER_ERRORS as error:
        if isinstance(error, HfHubHTTPError) and error.response.status_code in _NOT_SERVED:
            return None
        raise _unreachable(repo, error) from None


def download(repo: str, file: str, folder: Path, *, optional: bool = False) -> None:
    """Put the file in the folder under its base name, and nowhere else: the hub's own cache is not filled."""
    size = size_on_hub(repo, file)
    if size is None:
        if optional:
            return
        raise NotOnHub(f"the model hub does not serve {file} of {repo}")
    free = shutil.disk_usage(folder).free
    if size > free:
        raise SetupError(
            f"not enough disk space for {repo}: {file} takes {size / 1e6:.0f} MB, and {folder.parent} has "
            f"{free / 1e6:.0f} MB free; make room, or set VOICERIG_HOME to another disk"
        )
    if size >= _WORTH_NAMING_BYTES:  # the hub's client draws the bar, in a terminal
        print(f"Downloading {size / 1e6:,.0f} MB: {file} of {repo}", file=sys.stderr, flush=True)
    incoming = folder / ".incoming"
    try:
        fetched = hf_hub_download(repo, file, local_dir=incoming)
    except _TRANSFER_ERRORS as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise _unreachable(repo, error) from None
    Path(fetched).replace(folder / Path(file).name)
    shutil.rmtree(incoming)


def _unreachable(repo: str, error: Exception) -> SetupError:
    cause = str(error).strip().partition("\n")[0] or type(error).__name__
    return SetupError(
        f"cannot reach the model hub to fetch {repo} ({cause}); "
        "run `voicerig models pull` while online, or set VOICERIG_HOME to a folder that it has filled"
    )
