"""Checks what Cargo does not: that no top-level source is ignored, and that the crates keep their distance."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ONLY_FOR_COMMANDS = {"clap", "crossterm", "ratatui", "indicatif", "command-io", "rayon"}
ENCODERS = {"png", "gif", "grid-image"}
# What the user of each public crate should not have to compile.
UNWANTED = {
    "screamers-core": ONLY_FOR_COMMANDS | ENCODERS | {"nuts-core"},
    "nuts-core": ONLY_FOR_COMMANDS | ENCODERS | {"screamers-core"},
    "screamers-view": ONLY_FOR_COMMANDS | {"nuts-core"},
}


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
    for crate, unwanted in UNWANTED.items():
        tree = cargo("tree", "--package", crate, "--edges", "normal", "--prefix", "none")
        names = {line.split()[0] for line in tree.splitlines()}
        faults += [f"{crate} depends on {name}" for name in sorted(names & unwanted)]
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(unlisted_sources() + unwanted_dependencies()) or None)
