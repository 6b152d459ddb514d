#!/usr/bin/env python
"""Django's command line."""

import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if not find_spec("django"):
        sys.exit("Django is not installed for this Python. Run bin/setup, then use .venv/bin/python.")
    from wartable.cli import main

    main()
