import sys

import pytest

from tests.gui.leaving import WAYS, leave


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("way", WAYS)
def test_leaving_in_mid_run_is_clean(way, tmp_path):
    assert leave(way, tmp_path) == (WAYS[way], "")
