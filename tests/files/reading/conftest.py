import numpy as np
import pytest

from linreg_gui.files.reading import ReadOptions, read_file


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file and read that."""

    def read(content, name="data.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path, ReadOptions(**options))

    return read


@pytest.fixture(scope="session")
def contents():
    """A reading's columns by name, as lists of numbers, ISO dates or levels; a gap is None."""

    def cell(column, value):
        if np.isnan(value):
            return None
        if column.kind == "date":
            return str(np.datetime64(round(value * 1440), "m")).removesuffix("T00:00")
        return column.levels[int(value)] if column.kind == "category" else value

    return lambda reading: {
        column.name: [cell(column, value) for value in column.values.tolist()]
        for column in reading.table.columns
    }
