"""The project's own tools: the benchmark, the soak, and what generates the docs and examples."""

import os
import tempfile

# Their throwaway games must not be mirrored among the user's own.
_MIRRORS = tempfile.TemporaryDirectory()
os.environ["CIVTUI_MIRRORS"] = _MIRRORS.name
