import pytest
from support import run_in

import ballon


@pytest.fixture(scope="session")
def moon() -> ballon.Result:
    return ballon.edit(run_in("moon"))
