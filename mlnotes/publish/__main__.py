"""``python -m mlnotes.publish [NOTEBOOK ...]`` refreshes the outputs stored in the chapters."""

import sys
from pathlib import Path

from mlnotes.publish.notebooks import book_notebooks, refresh

if __name__ == "__main__":
    for notebook in [Path(name) for name in sys.argv[1:]] or book_notebooks(Path()):
        refresh(notebook)
        print(f"Refreshed {notebook}")
