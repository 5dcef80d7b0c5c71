"""Write the migration that brings the schema up to the tables: `./dev migration "Add teams"`."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from alembic import command
from alembic.script import Script, ScriptDirectory

from chalkmark.core.migrations import alembic_config
from chalkmark.core.settings import Settings
from chalkmark.wiring import open_site


def write_migration(message: str) -> Path:
    with (
        tempfile.TemporaryDirectory() as home,
        open_site(Settings(home=Path(home), database_url=None)) as site,
        site.db.engine.begin() as connection,
    ):
        config = alembic_config(connection)
        number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
        script = command.revision(config, message, autogenerate=True, rev_id=f"{number:04}")
    if not isinstance(script, Script):
        sys.exit("Alembic wrote no migration.")
    path = Path(script.path)
    path.write_text(re.sub(r" *# ###.*\n", "", path.read_text("utf-8")), "utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
    return path


if __name__ == "__main__":
    print(write_migration(sys.argv[1]))
