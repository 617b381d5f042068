import pytest

from slm_sandbox.tables import ReadOptions, read_file


@pytest.fixture
def contents_of(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(tmp_path / name, ReadOptions(**options))

    return read
