"""``python -m unriddle``: the command that came with this package, for when it is not on PATH."""

import importlib.metadata
import os
import sys

for file in importlib.metadata.files("unriddle") or []:
    if file.name == "unriddle" and file.parent.name == "bin":
        os.execv(str(file.locate()), ["unriddle", *sys.argv[1:]])
sys.exit("unriddle: the command was not installed with this package")
