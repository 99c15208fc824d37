"""A hash of the source code behind a class or function, whether it was defined in a file or in a notebook."""

import ast
import dis
import hashlib
import inspect
import linecache
import re
import sys
from collections.abc import Iterator, Sized
from functools import cache, cached_property, partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
import torch

from casting_lib.files import PACKAGE_DIRECTORY

# Containers that were empty when first hashed are caches or logs, which change while a network runs. By `id`.
_RUNTIME_STATE: dict[int, Sized] = {}


def hash_source(component: Any) -> str:
    """Return 12 hexadecimal digits that change with the code that `component` runs.

    The hash covers its methods and base classes, and every function, class and value that they reference.
    Installed packages count by name only. Comments, formatting and file names do not count.
    """
    return hashlib.sha256(_describe(component, set()).encode(errors="backslashreplace")).hexdigest()[:12]


def _describe(value: Any, visited: set[int]) -> str:
    """Return a string that is equal, in any process, for equal definitions of `value`."""
    if isinstance(value, torch.Tensor):
        value = value.detach().float().cpu().numpy()
    if isinstance(value, np.ndarray):
        return f"{value.shape} {hashlib.sha256(value.tobytes()).hexdigest()}"
    if isinstance(value, tuple):
        return f"({', '.join(_describe(item, visited) for item in value)})"
    if isinstance(value, frozenset):
        return repr(sorted(_describe(item, set(visited)) for item in value))
    if isinstance(value, list | dict | set) and (not value or id(value) in _RUNTIME_STATE):
        _RUNTIME_STATE[id(value)] = value
        return "state"
    if (dependencies := _list_dependencies(value)) is None:
        return _get_library_name(value) or re.sub(r" at 0x\w+", "", repr(value))
    if id(value) in visited:
        return f"visited {getattr(value, '__name__', '')}"
    visited.add(id(value))
    return _describe(dependencies, visited)


def _list_dependencies(value: Any) -> tuple[Any, ...] | None:
    """Return what determines the behavior of `value`, or None if its name or `repr` does."""
    match value:
        case list():
            return tuple(value)
        case set():
            return (frozenset(value),)
        case dict():
            return tuple(value.items())
        case partial():
            return value.func, value.args, *value.keywords.items()
        case MethodType():
            return value.__func__, value.__self__
        case property():
            return (value.fget,)
        case cached_property():
            return (value.func,)
        case FunctionType() if not _is_library_file(value.__code__.co_filename):
            defaults = value.__defaults__, *(value.__kwdefaults__ or {}).items()
            return _get_source(value.__code__), defaults, *_iterate_references(value)
        case type() if not _is_library_module(value.__module__):
            return value.__bases__, *(item for item in vars(value).items() if _is_class_member(*item))
        case type() | ModuleType():
            return None
    if callable(value) and (wrapped := inspect.unwrap(value)) is not value:
        return (wrapped,)
    if isinstance(value, classmethod):
        return (value.__func__,)
    if isinstance(value, torch.nn.Module) or not _is_library_module(type(value).__module__):
        return type(value), *getattr(value, "__dict__", {}).items()
    return None


def _is_class_member(name: str, value: Any) -> bool:
    """Exclude what the interpreter adds to a class, which varies between Python versions."""
    if not (name.startswith("__") or name == "_abc_impl"):
        return True
    return isinstance(value, FunctionType) and "annotate" not in name and value.__module__ != "dataclasses"


def _iterate_references(function: FunctionType) -> Iterator[Any]:
    """Yield the closure variables and globals that `function` reads, and the attributes it reads of user modules."""
    instructions = list(_iterate_instructions(function.__code__))

    def get_names(*operations: str) -> set[str]:
        return {instruction.argval for instruction in instructions if instruction.opname in operations}

    global_names = get_names("LOAD_GLOBAL", "LOAD_NAME") - get_names("STORE_GLOBAL")
    values = [cell.cell_contents for cell in function.__closure__ or ()]
    values += [function.__globals__[name] for name in sorted(global_names & function.__globals__.keys())]
    attribute_names, modules = get_names("LOAD_ATTR"), set()
    for value in values:
        yield value
        if isinstance(value, ModuleType) and value not in modules and not _is_library_module(value.__name__):
            modules.add(value)
            values += [vars(value)[name] for name in sorted(attribute_names & vars(value).keys())]


def _iterate_instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name != "__annotate__":
            yield from _iterate_instructions(constant)


@cache  # the file may be edited after it was loaded
def _get_source(code: CodeType) -> str:
    """Return a function's normalized source, or its instructions if it has none, as when read from stdin."""
    linecache.checkcache(code.co_filename)
    definitions = [
        ast.unparse(node)
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and code.co_firstlineno == min(item.lineno for item in [node, *getattr(node, "decorator_list", ())])
    ]
    instructions = (item for item in _iterate_instructions(code) if not isinstance(item.argval, CodeType))
    return "\n".join(definitions or [f"{item.opname} {item.argval!r}" for item in instructions])


def _get_library_name(value: Any) -> str:
    if isinstance(value, ModuleType):
        return value.__name__
    if isinstance(value, type) or inspect.isroutine(value):
        return f"{str(getattr(value, '__module__', '')).partition('.')[0]}.{value.__name__}"
    return ""


def _is_library_module(name: str) -> bool:
    path = getattr(sys.modules.get(name), "__file__", None) or ""
    return name != "__main__" and (name.partition(".")[0] in sys.stdlib_module_names or _is_library_file(path))


def _is_library_file(filename: str) -> bool:
    path = Path(filename)
    is_installed = bool({"site-packages", "dist-packages"} & set(path.parts))
    return is_installed or path.is_relative_to(PACKAGE_DIRECTORY) or path.is_relative_to(Path(ast.__file__).parent)
