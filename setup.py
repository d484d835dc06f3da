"""Compiles the hot modules with mypyc when a wheel is built and a C compiler works.

Everything is built in a temporary folder: a compiled file left beside its source would shadow later edits.
"""

import atexit
import contextlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

LAYERS = ("engine", "agents", "scenarios", "replays", "lab")
COMPILED = ("engine/**/*.py", "agents/*.py", "lab/tally.py", "lab/detail.py")
# These rest on msgspec structs, NetworkX or reflection, and are outside the hot loop.
INTERPRETED = {"__init__.py", "setup.py", "itinerary.py", "graph.py", "codec.py", "errors.py", "text.py"}
C_FLAGS = (
    "-ffp-contract=off",  # a fused multiply-add rounds differently, and agents must score alike compiled or not
    "-fvisibility=hidden",  # or every call within the library goes through a table, and none is inlined
    "-g0",  # which halves the time that compiling takes
)


def compiler_works(scratch: Path) -> bool:
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    build = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
    build.build_temp = build.build_lib = str(scratch / "probe")
    try:
        build.ensure_finalized()
        build.run()
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def extensions(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    # mypy finds modules by folder, so they are laid out as they will be installed.
    stage = scratch / "stage"
    shutil.copytree("app", stage / "affray")
    for layer in LAYERS:
        shutil.copytree(layer, stage / "affray" / layer)
    with contextlib.chdir(stage):
        found = [path for pattern in COMPILED for path in sorted(Path("affray").glob(pattern))]
        modules = [str(path) for path in found if path.name not in INTERPRETED]
        flags = ["--ignore-missing-imports", "--follow-imports=silent"]
        built = mypycify([*flags, *modules], group_name="affray.engine.compiled", target_dir=str(scratch / "c"))
    for extension in built if sys.platform != "win32" else ():
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return built


if "bdist_wheel" in sys.argv:
    scratch = Path(tempfile.mkdtemp(prefix="affray-build-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    compiling = os.environ.get("AFFRAY_PURE") != "1" and compiler_works(scratch)
    if not compiling:
        print("affray: building as pure Python, which is much slower", file=sys.stderr)
    setup(
        ext_modules=extensions(scratch) if compiling else [],
        options={"build": {"build_base": str(scratch / "build"), "parallel": os.cpu_count()}},
    )
else:
    setup()
