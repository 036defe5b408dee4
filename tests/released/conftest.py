import pytest

from tests.support.released import files


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The folder into which the archive of release 0.1.0 is unpacked. Tests only read it."""
    folder = tmp_path_factory.mktemp("release")
    for name, data in files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
