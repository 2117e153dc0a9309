"""Files as each system saves them."""

import pytest
from support import RELU, grader, write

from grader.textfiles import UnreadableFile, decoded


@pytest.mark.parametrize("sign", ["−", "λ", "é", "×", "✓", "王伟", "\x1b[0m é", "\x01é\x02"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_sign_in_a_unicode_file(sign, encoding):
    for text in (sign, f"# {sign}\n{RELU}", "x = 1\n" * 50_000 + sign):
        assert decoded("a.py", text.encode(encoding)) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"a\0b", b"\xff\xfea"])
def test_what_is_not_text(data):
    with pytest.raises(UnreadableFile, match="not plain text"):
        decoded("a.py", data)


def test_a_western_windows_roster(tmp_path):
    write(tmp_path, {"class/s1/relu.py": RELU, "r.csv": "id,name\ns1,Seleção\n".encode("cp1252")})
    command = ("grade", "class", "relu", "--roster", "r.csv", "--out", "out", "--unconfined")
    assert grader(*command, cwd=tmp_path).returncode == 0
    assert "s1,Seleção,1," in (tmp_path / "out/grades.csv").read_text("utf-8-sig")
