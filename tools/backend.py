"""The build backend: hatchling, with an editable install that needs no `.pth` file.

macOS skips a `.pth` file that is flagged hidden (cpython#148121), and Windows before Python 3.12.4
reads one in the wrong encoding (cpython#77102). So `pip install --editable .` installs a small
package called `gofish`, which loads the checkout's package in its own place. The JupyterLab
extension is copied to where Jupyter looks, as a wheel's is; `gofish lab` serves the checkout's.
"""

import tempfile
import tomllib
from pathlib import Path

from hatchling.build import build_sdist, build_wheel
from hatchling.builders.wheel import WheelBuilder

__all__ = ["build_editable", "build_sdist", "build_wheel"]

ROOT = Path(__file__).resolve().parents[1]
SIGNPOST = """\
import sys
from importlib.util import module_from_spec, spec_from_file_location

spec = spec_from_file_location("gofish", {path!a})
sys.modules["gofish"] = module = module_from_spec(spec)
spec.loader.exec_module(module)
"""


def build_editable(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        signpost = Path(scratch, "signpost.py")
        signpost.write_text(SIGNPOST.format(path=str(ROOT / "gofish" / "__init__.py")), "ascii")
        targets = config["tool"]["hatch"]["build"]["targets"]
        targets["wheel"] = {
            "only-include": ["gofish/__init__.py"],
            "force-include": {str(signpost): "gofish/__init__.py"},
            "shared-data": targets["wheel"]["shared-data"],
        }
        builder = WheelBuilder(str(ROOT), config=config)
        [wheel] = builder.build(directory=wheel_directory, versions=["standard"])
    return Path(wheel).name
