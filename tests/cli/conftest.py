import json

import pytest

from linreg_gui.cli import main


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def fit(cli):
    def run(*arguments, status=0):
        found, out, err = cli("fit", *arguments, "--json")
        assert found == status, err
        return json.loads(out, parse_constant=pytest.fail)

    return run
