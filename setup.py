"""Compiles the hot modules with mypyc when a wheel is built and a C compiler works.

Everything is built in a temporary folder: a compiled file left beside its source would shadow later edits.
docs/contributing/architecture.md explains the `# build:` marks that steer the C compiler.
"""

import ast
import atexit
import contextlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

LAYERS = ("engine", "agents", "scenarios", "replays", "lab")
COMPILED_LAYERS = ("engine", "agents")
MARK = "# build: "
WINDOWS = sys.platform == "win32"
# Clang has no cold labels, and its own word for code that is not to be optimized.
PREAMBLE = """#include <Python.h>
__attribute__((cold)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((cold)) void CPy_TypeErrorTraceback(
    const char *, const char *, int, PyObject *, const char *, PyObject *);
#ifdef __clang__
#define SELDOM(label)
#define RUNS_ONCE __attribute__((optnone))
#else
#define SELDOM(label) label: __attribute__((cold));
#define RUNS_ONCE __attribute__((optimize("O0")))
#endif
"""
C_FLAGS = (
    "-ffp-contract=off",  # a fused multiply-add rounds differently, and agents must score alike compiled or not
    "-g0",
    "-Wno-misleading-indentation",  # with GCC, looking for that takes a third of the whole build
    # Together these are worth a few percent.
    "-fno-plt",
    "-fno-tree-vectorize",
    "-falign-functions=64",
)
DEFINITION = re.compile(r"\w[\w *]*?\b(CPy\w+)\(.*\)( \{)?$")
CALL = re.compile(r" +(cpy_r_r\d+) = (CPyDef_\w+)\(")


def with_hints(lines: list[str], marks: dict[str, list[str]]) -> Iterator[str]:
    """The C that mypyc has written, with what GCC or Clang cannot guess: what is hot, and what is cold."""
    is_hot = False
    for line in lines:
        if defined := DEFINITION.match(line):
            is_hot = "hot" in marks.get(defined[1], ())
            yield attribute_for(defined[1], marks.get(defined[1], []))
        elif is_hot and (call := CALL.match(line)) and is_a_detour(call[2], marks):
            yield f"SELDOM({call[1]})"
        yield line


def attribute_for(function: str, marks: list[str]) -> str:
    if "inline" in marks:
        return "__attribute__((always_inline)) inline"
    if "hot" in marks:
        return "__attribute__((hot))"
    if function.endswith("___top_level__") or function.startswith(("CPyInit", "CPyExec", "CPyGlobalsInit")):
        return "RUNS_ONCE"
    # The wrappers by which the interpreter calls in.
    return "__attribute__((cold))" if function.startswith("CPyPy_") else ""


def is_a_detour(function: str, marks: dict[str, list[str]]) -> bool:
    """Where a common turn calls what is not marked as hot, that branch is taken to be the unlikely one."""
    return "hot" not in marks.get(function, ()) and "__init__" not in function and "__mypyc__" not in function


def marks_in(modules: dict[str, Path]) -> dict[str, list[str]]:
    """By the name that mypyc gives the function in C. A class's mark is its constructor's."""
    from mypyc.namegen import NameGenerator

    names, marks = NameGenerator([list(modules)]), {}
    for module, path in modules.items():
        source = path.read_text("utf-8")
        lines = source.splitlines()
        for name, node in definitions(ast.parse(source).body):
            above = lines[min(each.lineno for each in (node, *node.decorator_list)) - 2].strip()
            if above.startswith(MARK):
                marks[f"CPyDef_{names.private_name(module, name)}"] = above.removeprefix(MARK).split(", ")
    return marks


def definitions(body: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, ast.FunctionDef | ast.ClassDef]]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield owner + node.name, node
        if isinstance(node, ast.ClassDef):
            yield from definitions(node.body, f"{node.name}.")


def modules_to_compile(stage: Path) -> dict[str, Path]:
    """The engine and the agents, less any file marked as interpreted, and any other that is marked as compiled."""
    modules = {}
    for path in sorted(stage.glob("affray/**/[!_]*.py")):
        parts, lines = path.relative_to(stage).with_suffix("").parts, path.read_text("utf-8").splitlines()
        is_in_the_loop = parts[1] in COMPILED_LAYERS and parts[2] != "specs"
        if f"{MARK}compiled" in lines or (is_in_the_loop and f"{MARK}interpreted" not in lines):
            modules[".".join(parts)] = path
    return modules


def joined_into_units(sources: list[Path], marks: dict[str, list[str]]) -> list[str]:
    """A compiler inlines only within one file, and uses one core for it. So all that is hot shares a file."""
    units: dict[str, list[str]] = {"hot": [], "agents": [], "rest": []}
    for source in sources:
        lines = source.read_text("utf-8").splitlines()
        functions = [defined[1] for line in lines if (defined := DEFINITION.match(line))]
        is_hot = source.name == "__native_compiled.c" or any("hot" in marks.get(each, ()) for each in functions)
        units["hot" if is_hot else "agents" if "agents" in source.name else "rest"] += lines
    paths = [sources[-1].with_name(f"{name}.c") for name in units]
    for path, lines in zip(paths, units.values(), strict=True):
        path.write_text("\n".join([*(lines if WINDOWS else [PREAMBLE, *with_hints(lines, marks)]), ""]), "utf-8")
    return [str(path) for path in paths]


def extensions(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    # mypy finds modules by folder, so they are laid out as they will be installed.
    stage = scratch / "stage"
    for layer in LAYERS:
        shutil.copytree(layer, stage / "affray" / layer)
    (stage / "affray" / "__init__.py").touch()
    modules = modules_to_compile(stage)
    with contextlib.chdir(stage):
        library, *shims = mypycify(
            ["--ignore-missing-imports", "--follow-imports=silent", *(str(path) for path in modules.values())],
            multi_file=True,
            include_runtime_files=True,
            group_name="affray.engine.compiled",
            target_dir=str(scratch / "c"),
        )
    library.sources = joined_into_units([Path(source) for source in library.sources], marks_in(modules))
    if not WINDOWS:
        library.extra_compile_args = [*library.extra_compile_args, *C_FLAGS]
        for shim in shims:
            shim.extra_compile_args = ["-O0", "-g0"]
    return [library, *shims]


class BuildOnEveryCore(build_ext):
    """setuptools builds extensions side by side, but the files of each one by one."""

    def build_extensions(self) -> None:
        if WINDOWS and not self.compiler.initialized:
            self.compiler.initialize()  # which must not happen in two threads
        self.parallel = os.cpu_count()
        super().build_extensions()

    def build_extension(self, ext: Extension) -> None:
        def compiled(source: str) -> str:
            flags = {"include_dirs": ext.include_dirs, "extra_postargs": ext.extra_compile_args}
            return self.compiler.compile([source], self.build_temp, **flags)[0]

        with ThreadPoolExecutor() as threads:
            ext.sources, ext.extra_objects = [], list(threads.map(compiled, ext.sources))
        super().build_extension(ext)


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


def say(news: str) -> None:
    """pip hides what a build prints, so this goes to the terminal too, if there is one."""
    print(f"affray: {news}", file=sys.stderr)
    with contextlib.suppress(OSError):
        Path("CONOUT$" if WINDOWS else "/dev/tty").write_text(f"\naffray: {news}\n")


def packages() -> list[str]:
    homes = {"app": "affray"} | {layer: f"affray.{layer}" for layer in LAYERS}
    return [*homes.values(), *(f"{name}.{inner}" for home, name in homes.items() for inner in find_packages(home))]


if "bdist_wheel" in sys.argv:
    scratch = Path(tempfile.mkdtemp(prefix="affray-build-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    compiling = os.environ.get("AFFRAY_PURE") != "1" and compiler_works(scratch)
    if compiling:
        say("compiling the engine, which takes a minute or two.")
    else:
        say("installing as plain Python, with no C compiler. It gives the same results, far more slowly.")
    setup(
        packages=packages(),
        ext_modules=extensions(scratch) if compiling else [],
        cmdclass={"build_ext": BuildOnEveryCore},
        options={"build": {"build_base": str(scratch / "build")}},
    )
else:
    setup(packages=packages())
