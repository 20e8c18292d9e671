"""Checks what Cargo does not: that no top-level source is ignored, and that the crates keep their distance."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A library user should not compile a terminal, an argument parser or an encoder.
ONLY_FOR_COMMANDS = {"clap", "crossterm", "ratatui", "indicatif", "png", "gif", "command-io", "grid-image", "rayon"}


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def unlisted_sources() -> list[str]:
    packages = json.loads(cargo("metadata", "--no-deps", "--format-version", "1"))["packages"]
    listed = {Path(target["src_path"]).resolve() for package in packages for target in package["targets"]}
    patterns = [f"{folder}/{name}" for folder in ("tests", "benches", "examples") for name in ("*.rs", "*/main.rs")]
    sources = [source for pattern in patterns for source in ROOT.glob(pattern)]
    listed.add(ROOT / "benches/timing.rs")  # A module that the benchmarks share.
    return [f"no manifest lists {source.relative_to(ROOT)}" for source in sources if source not in listed]


def unwanted_dependencies() -> list[str]:
    faults = []
    for core, other in [("screamers-core", "nuts-core"), ("nuts-core", "screamers-core")]:
        tree = cargo("tree", "--package", core, "--edges", "normal", "--prefix", "none")
        names = {line.split()[0] for line in tree.splitlines()}
        faults += [f"{core} depends on {name}" for name in sorted(names & (ONLY_FOR_COMMANDS | {other}))]
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(unlisted_sources() + unwanted_dependencies()) or None)
