"""Compiles the hot modules with mypyc when a wheel is built and a C compiler works.

Everything is built in a temporary folder: a compiled file left beside its source would shadow later edits.
"""

import atexit
import contextlib
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.errors import BaseError, CCompilerError

LAYERS = ("engine", "agents", "scenarios", "replays", "lab")
COMPILED = ("engine/**/*.py", "agents/**/*.py", "lab/stats/tally.py", "lab/stats/cost.py", "lab/stats/chart_counts.py")
# These, like all of engine/specs, rest on msgspec structs, NetworkX or reflection, and are outside the hot loop.
INTERPRETED = {
    "__init__.py",
    "zone_graph.py",
    "grid_graph.py",
    "codec.py",
    "errors.py",
    "text.py",
}
# Hints for the C compiler, which finds mypyc's functions too big to inline and guesses their branches badly. Each name
# is that of a function, a method or a class's constructor. The first two lists are all that a common turn runs.
HOT = """
    step play strike Fight.ask Basic.choose TurnQuestion.refusal EffortQuestion.refusal EffortQuestion.answer
    CoreRules.roll CoreRules.wield SeededDice.roll Damaged.apply Tally.hear Tally._hear_special
"""
INLINED = """
    Board.route Route.within State.route State.fold State.set_track State.foes_of Fight.emit Fight.next_d20 Steps.eased
    Steps.against Combatant.route_to Combatant.board_toward Combatant.price_of Combatant.pool Combatant.points
    Combatant.felt Combatant.armor Combatant.unaware Attack Pass Defend TurnStarted Rolled Damaged TurnQuestion
    EffortQuestion Blow Blow.__init__ Hit Hit.__init__ Steps take_turn act _attack end_turn make_attack _land wound
    _deal_damage contest roll after_rolling react ask_effort steps_for steps_on can_strike is_plainly_legal attack_cost
    attack_stat in_circumstances is_plain is_sure_hit defender_rolls level_to_beat after_defenses spread hurt is_there
    index_of effort_refusal _first_weapon _weakest threefry _four_rounds _need _emptied as_the_attacker_sees
    Tally._hear_damage Damaged.lost
"""
INLINED_IN_FORECASTS = """
    Standing.follow Standing.loss Side.add Profile.toll Outlook.priced Outlook.profile Outlook.side_of Outlook.facing
    Outlook.sign Outlook.worth Outlook.turn_value through_armor hit_chance contest_chance chance_of ease_on blow_damage
"""
# What is cold is laid out away from the code that runs. Clang has no cold labels.
PREAMBLE = """#include <Python.h>
__attribute__((cold)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((cold)) void CPy_TypeErrorTraceback(
    const char *, const char *, int, PyObject *, const char *, PyObject *);
#ifdef __clang__
#define SELDOM(label)
#else
#define SELDOM(label) label: __attribute__((cold));
#endif
"""
C_FLAGS = (
    "-ffp-contract=off",  # a fused multiply-add rounds differently, and agents must score alike compiled or not
    "-g0",
    # Together these are worth a few percent.
    "-fno-plt",
    "-fno-tree-vectorize",
    "-falign-functions=64",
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


def in_c(names: str) -> str:
    """A pattern for what mypyc calls any of these. The module's name comes first."""
    return rf"CPyDef_[a-z_]*?[a-z]___(?:{'|'.join(names.replace('.', '___').split())})\("


def marked(code: str, names: str, attribute: str) -> str:
    for name in names.split():
        # A constructor's brace is on the next line.
        code, found = re.subn(rf"^(?=\w[\w *]*\b{in_c(name)}.*\)\s\{{$)", f"{attribute} ", code, flags=re.MULTILINE)
        if found != 1:
            raise LookupError(f"setup.py names {name}, which is defined {found} times")
    return code


def with_detours_cold(code: str) -> str:
    """Where a common turn calls anything else, that branch is taken to be the unlikely one."""
    common = in_c(HOT + INLINED)
    body = re.compile(rf"^\w[\w *]*\b{common}[^\n]*\) \{{\n.*?^\}}", re.MULTILINE | re.DOTALL)
    detour = re.compile(rf"^(?= +(cpy_r_r\d+) = (?!{common}|\w+__init__|\w+__mypyc__)CPyDef_)", re.MULTILINE)
    return body.sub(lambda function: detour.sub(r"SELDOM(\1)", function[0]), code)


def add_hints(source: Path) -> None:
    """Tell GCC or Clang what is hot and what is cold in the C that mypyc has written."""
    code = marked(with_detours_cold(source.read_text("utf-8")), HOT, "__attribute__((hot))")
    code = marked(code, INLINED + INLINED_IN_FORECASTS, "__attribute__((always_inline)) inline")
    # Modules' top levels, and the wrappers by which the interpreter calls in.
    seldom = r"^(?=(PyObject \*CPyPy_\w+|char CPyDef_\w+___top_level__)\(.*\) \{$)"
    source.write_text(PREAMBLE + re.sub(seldom, "__attribute__((cold)) ", code, flags=re.MULTILINE), "utf-8")


def extensions(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    # mypy finds modules by folder, so they are laid out as they will be installed.
    stage = scratch / "stage"
    shutil.copytree("app", stage / "affray")
    for layer in LAYERS:
        shutil.copytree(layer, stage / "affray" / layer)
    with contextlib.chdir(stage):
        found = [path for pattern in COMPILED for path in sorted(Path("affray").glob(pattern))]
        modules = [str(path) for path in found if path.name not in INTERPRETED and path.parent.name != "specs"]
        flags = ["--ignore-missing-imports", "--follow-imports=silent"]
        built = mypycify([*flags, *modules], group_name="affray.engine.compiled", target_dir=str(scratch / "c"))
    if sys.platform != "win32":
        (source,) = (scratch / "c").rglob("__native*.c")
        add_hints(source)
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return built


def packages() -> list[str]:
    homes = {"app": "affray"} | {layer: f"affray.{layer}" for layer in LAYERS}
    return [*homes.values(), *(f"{name}.{inner}" for home, name in homes.items() for inner in find_packages(home))]


if "bdist_wheel" in sys.argv:
    scratch = Path(tempfile.mkdtemp(prefix="affray-build-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    compiling = os.environ.get("AFFRAY_PURE") != "1" and compiler_works(scratch)
    if not compiling:
        print("affray: building as pure Python, which is much slower", file=sys.stderr)
    setup(
        packages=packages(),
        ext_modules=extensions(scratch) if compiling else [],
        options={"build": {"build_base": str(scratch / "build"), "parallel": os.cpu_count()}},
    )
else:
    setup(packages=packages())
