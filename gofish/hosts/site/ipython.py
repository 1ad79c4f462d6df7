"""What a cell gets when it imports IPython in a browser, which has none.

The build has drawn what such a cell displays. It is run again only for what else it makes.
"""

from types import ModuleType

from gofish.screens.outputs import running_names

_FORMS = {"HTML": "html", "SVG": "svg", "Markdown": "markdown", "Latex": "latex", "Math": "latex"}
_OTHERS = ("Audio", "Code", "IFrame", "Image", "JSON", "Pretty", "Video", "YouTubeVideo")


class _Displayed:
    def __init__(self, data: object = "", *_: object, **__: object) -> None:
        self.data = data

    def __repr__(self) -> str:
        return str(self.data)


def _own_display(name: str) -> object:
    """Importing `display` gives a cell the one that it has already, even if that is muted."""
    if name != "display":
        raise AttributeError(name)
    return running_names()[name]


def ipython_modules() -> dict[str, ModuleType]:
    """By their names."""
    package, core, module = map(ModuleType, ("IPython", "IPython.core", "IPython.display"))
    for name in (*_FORMS, *_OTHERS):
        methods = {f"_repr_{_FORMS[name]}_": _Displayed.__repr__} if name in _FORMS else {}
        setattr(module, name, type(name, (_Displayed,), methods))
    vars(module).update(__getattr__=_own_display, clear_output=lambda wait=False: None)
    vars(core).update(display=module)
    vars(package).update(display=module, core=core, get_ipython=lambda: None)
    return {"IPython.core.display": module} | {one.__name__: one for one in (package, core, module)}
