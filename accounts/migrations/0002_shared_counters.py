from typing import Any

from django.core.management import call_command
from django.db import migrations


def prepare(apps: Any, schema_editor: Any) -> None:
    call_command("createcachetable", "accounts_cache", database=schema_editor.connection.alias, verbosity=0)
    if schema_editor.connection.vendor == "postgresql":
        # Rate limits need not survive a crash, so counting need not wait for the disk.
        schema_editor.execute("ALTER TABLE accounts_usage SET UNLOGGED")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(prepare, migrations.RunPython.noop)]
