from pathlib import Path

from voicerig.errors import InputError


def write_new(path: Path, text: str) -> bool:
    """False if something is there already, which is left as it is."""
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    return True
