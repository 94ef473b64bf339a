"""The size of a plain install, and its largest parts: `python -m benchmarks.install_size`. It needs uv."""

import subprocess
import sys
import tempfile
from pathlib import Path

AIM_MB = 800


def megabytes(path):
    return sum(each.stat().st_size for each in (path, *path.rglob("*")) if each.is_file()) / 1e6


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        command = ["pip", "install", "--quiet", "--python", sys.executable, "--constraint", "requirements.lock"]
        subprocess.run([sys.executable, "-m", "uv", *command, "--target", folder, "."], check=True)
        sizes = sorted(((megabytes(each), each.name) for each in Path(folder).iterdir()), reverse=True)
    total = sum(size for size, _ in sizes)
    print(", ".join(f"{name} {size:.0f}" for size, name in sizes[:14]))
    print(f"{total:.0f} MB without bytecode, aim {AIM_MB}")
    return int(total > AIM_MB)


if __name__ == "__main__":
    raise SystemExit(main())
