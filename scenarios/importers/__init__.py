"""Members from the files that GMs already keep: Foundry VTT actors, stat blocks, spreadsheets and Affray's own."""

from affray.scenarios.importers.formats import IMPORTABLE, MOST_BYTES, import_bytes, import_file
from affray.scenarios.importers.report import Found, Imported

__all__ = ["IMPORTABLE", "MOST_BYTES", "Found", "Imported", "import_bytes", "import_file"]
