"""Check that every pin of requirements.txt has a wheel wherever the book is supported."""

import os
import subprocess
import sys
import tempfile

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": ("3.11", "3.12", "3.13"),  # numba has left Intel Macs.
}


def has_wheels(python: str, platform: str) -> bool:
    """If not, uv names the package."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--dry-run"]
    command += ["--only-binary", ":all:", "--requirement", "requirements.txt"]
    command += ["--python-version", python, "--python-platform", platform]
    settings = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    with tempfile.TemporaryDirectory() as empty:
        return subprocess.run([*command, "--target", empty], env=settings).returncode == 0


if __name__ == "__main__":
    for platform, pythons in PLATFORMS.items():
        for python in pythons:
            if not has_wheels(python, platform):
                sys.exit(f"A pin has no wheel for Python {python} on {platform}.")
