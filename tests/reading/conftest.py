import pytest

from voicerig.reading.reader import Reader


@pytest.fixture(scope="session")
def reader():
    return Reader()
