"""Starts the server that tenon_start.json describes, in an environment that has its packages.

A host runs this with whatever python3 is on its PATH, so it keeps to the syntax of every Python 3.
"""

import importlib
import importlib.machinery
import json
import operator
import os
import re
import runpy
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
PROGRAM = os.path.join(HERE, "program")
# Set for the interpreter that this script hands over to.
CHOSEN = "TENON_PYTHON_CHOSEN"
# Set by tenon's host, which runs a copy of the generation.
COPIED_FROM = "TENON_COPIED_FROM"


def main():
    with open(os.path.join(HERE, "tenon_start.json"), encoding="utf-8") as file:
        plan = json.load(file)
    is_too_old = sys.version_info < tuple(plan["python"])
    if not os.environ.pop(CHOSEN, None):
        wants_more = is_too_old or plan["pipCommand"]
        environment = authors_environment() or (wants_more and "uv" in plan and uv_environment(**plan["uv"]))
        if environment:
            hand_over(environment)
    if is_too_old:
        wanted = ".".join(map(str, plan["python"]))
        sys.exit("This server needs Python %s or later, and %s is %s." % (wanted, sys.executable, sys.version.split()[0]))
    # Ahead of any copy of the project that is installed in the environment.
    sys.path[:1] = [os.path.normpath(os.path.join(PROGRAM, root)) for root in plan["roots"]]
    try:
        start(**plan["entry"])
    except ModuleNotFoundError:
        if not plan["pipCommand"]:
            raise
        sys.excepthook(*sys.exc_info())
        uv = "Install uv, which will fetch them, or run" if "uv" in plan else "Run"
        sys.exit("This server needs Python packages. %s: %s -m %s" % (uv, sys.executable, plan["pipCommand"]))


def start(file, module=None, call=None):
    if call:
        sys.exit(operator.attrgetter(call)(importlib.import_module(module))())
    elif module:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(os.path.join(PROGRAM, file), run_name="__main__")


def authors_environment():
    """The project's virtual environment, for as long as this generation lies in the project's dist/."""
    generation = os.environ.pop(COPIED_FROM, HERE)
    place = re.match(r"(.*)[\\/]dist[\\/](?:gen-|\.staging-)[^\\/]+(?:[\\/]native)?$", generation)
    if not place:
        return None
    project = place.group(1)
    folders = [os.path.join(project, name) for name in (".venv", "venv", "env")]
    # The members of a uv workspace share the one beside its lock.
    while not os.path.exists(os.path.join(project, "uv.lock")) and project != os.path.dirname(project):
        project = os.path.dirname(project)
        if os.path.exists(os.path.join(project, "uv.lock")):
            folders.append(os.path.join(project, ".venv"))
    for folder in folders:
        # Above a generation that was copied elsewhere, it could be anyone's.
        if os.path.exists(python_in(folder)) and os.stat(folder).st_uid == os.stat(HERE).st_uid:
            return folder
    return None


def uv_environment(key, args):
    """Has uv install what the project has locked or declared, once for all generations that want the same."""
    import shutil
    import subprocess

    folder = os.path.join(os.path.expanduser("~"), ".cache", "tenon", "python", key)
    complete = os.path.join(folder, "complete")
    if os.path.exists(complete) and os.path.exists(python_in(folder)):
        return folder
    uv = shutil.which("uv") or shutil.which("uv", path=os.path.expanduser(os.path.join("~", ".local", "bin")))
    env = dict(os.environ, UV_PROJECT_ENVIRONMENT=folder, VIRTUAL_ENV=folder)
    # Stdin and stdout are the host's.
    if not uv or subprocess.call([uv] + args, cwd=PROGRAM, env=env, stdin=subprocess.DEVNULL, stdout=2) != 0:
        return None
    open(complete, "w").close()
    return folder


def python_in(environment):
    return os.path.join(environment, "Scripts\\python.exe" if os.name == "nt" else "bin/python")


def hand_over(environment):
    python = python_in(environment)
    path = os.path.dirname(python) + os.pathsep + os.environ.get("PATH", os.defpath)
    os.environ.update({CHOSEN: "1", "VIRTUAL_ENV": environment, "PATH": path})
    argv = [python, os.path.abspath(__file__)] + sys.argv[1:]
    if os.name == "nt":
        sys.exit(importlib.import_module("subprocess").call(argv))
    os.execv(python, argv)


def keep_bytecode_out():
    """Bytecode would change the generation's hash. The packages still get theirs, or each start would compile them."""
    write = importlib.machinery.SourceFileLoader.set_data

    def set_data(loader, path, *args, **options):
        if not os.path.realpath(path).startswith(os.path.realpath(HERE) + os.sep):
            write(loader, path, *args, **options)

    importlib.machinery.SourceFileLoader.set_data = set_data
    sys.dont_write_bytecode = False
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"


keep_bytecode_out()
if __name__ == "__main__":
    main()
