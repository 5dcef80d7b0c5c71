"""The commands, settings and Python names that scripts rely on, each with what it takes."""

import inspect
import pkgutil
from enum import EnumType
from importlib import import_module
from typing import Literal, get_args, get_origin

from typer.main import get_command

import chalkmark
from chalkmark import cli
from chalkmark.core.settings import EnvironmentSettings

OPTIONAL, REQUIRED = "optional", "required"


def public_names():
    return _commands(get_command(cli.app), "chalkmark") | _settings() | _exports()


def name_breaks(old, new):
    faults = [f"{name} is gone" for name in old.keys() - new.keys()]
    for name in old.keys() & new.keys():
        faults += [f"{name}: {each} is gone" for each in old[name].keys() - new[name].keys()]
        faults += [
            f"{name}: {each} is now required"
            for each, need in new[name].items()
            if need == REQUIRED and old[name].get(each) != REQUIRED
        ]
    return sorted(faults)


def _commands(command, name):
    takes = {}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        is_argument = each in arguments
        spellings = [f"argument {arguments.index(each) + 1}"] if is_argument else each.opts
        takes |= dict.fromkeys([*spellings, *each.secondary_opts], _need(each.required))
        takes |= {
            f"{spellings[0]}={one}": OPTIONAL for one in _choices(each.type_descriptor.annotation)
        }
    found = {name: takes}
    for word, below in getattr(command, "commands", {}).items():
        if not below.hidden:
            found |= _commands(below, f"{name} {word}")
    return found


def _choices(annotation):
    if isinstance(annotation, EnumType):
        return [each.value for each in annotation]
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def _settings():
    for module in pkgutil.walk_packages(chalkmark.__path__, "chalkmark."):
        if module.name.endswith((".settings", ".embeddings")):
            import_module(module.name)
    variables = {
        f"CHALKMARK_{name.upper()}": _need(field.is_required())
        for shape in EnvironmentSettings.__subclasses__()
        for name, field in shape.model_fields.items()
    }
    return {"environment": variables}


def _exports():
    return {
        f"chalkmark.{name}": _parameters(getattr(chalkmark, name)) for name in chalkmark.__all__
    }


def _parameters(thing):
    parameters = inspect.signature(thing).parameters.values() if inspect.isfunction(thing) else ()
    return {
        each.name if each.kind is each.KEYWORD_ONLY else f"{each.name}, in place {place}": _need(
            each.default is each.empty
        )
        for place, each in enumerate(parameters, 1)
    }


def _need(is_required):
    return REQUIRED if is_required else OPTIONAL
