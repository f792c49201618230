"""Builds two checkouts from clean side by side, a core each, and compares processor time and size.

Usage: build.py OTHER_CHECKOUT. The programs are left in target/bench-build.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parents[2]
OUTPUT = HERE / "target" / "bench-build"

shutil.rmtree(OUTPUT, ignore_errors=True)
builds = {}
for name, checkout in [("this", HERE), ("other", Path(sys.argv[1]))]:
    command = ["cargo", "build", "--release", "--locked", "--quiet", "--jobs=1", "--target-dir", OUTPUT / name]
    builds[name] = subprocess.Popen(command, cwd=checkout)

figures = []
for name, build in builds.items():
    _, status, usage = os.wait4(build.pid, 0)
    assert status == 0, f"{name} did not build"
    minutes = (usage.ru_utime + usage.ru_stime) / 60
    megabytes = (OUTPUT / name / "release" / "connect_four").stat().st_size / 1e6
    figures.append((minutes, megabytes))
    print(f"{name}: {minutes:.1f} processor minutes, {megabytes:.1f} MB", flush=True)
print("ratios:", *(f"{this / other:.2f}" for this, other in zip(*figures)))
