import json

from click.testing import CliRunner

from affray.cli import main


def affray_command(*words, status=0):
    done = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert done.exit_code in (status if isinstance(status, tuple) else (status,)), done.output
    return done


def affray_json(*words, status=0):
    return json.loads(affray_command(*words, "--json", status=status).stdout)
