"""`python -m maiar.tools.schema docs` rewrites the reference page and the schemas in that folder."""

import sys
from pathlib import Path

from maiar.tools.schema.reference import documentation

for name, content in documentation().items():
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "docs", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    print(f"Wrote {path}")
