"""What a file's name says about it. Only its content settles whether it is work."""

import posixpath
import re
from functools import lru_cache
from typing import Literal, TypeAlias

from grader.course.names import plain_name

Kind: TypeAlias = Literal["work", "text", "archive", "document", "picture", "data", "unknown"]

HANDOUT_NAME = "handout.json"
LEFT_OUT = ".left-out"  # ends the name of a stand-in for a file that could not be packed
SUBMIT_COMMENT = b"Packed by grader submit"
TYPESET = ("docx", "docm", "odt", "html", "htm")  # their text is not as it was typed
PICTURES = "jpg jpeg heic heif png gif bmp tif tiff webp avif"

_NAME = re.compile(
    r"(?:copy of )?(?P<stem>.+?)"
    r"(?P<copy>\s*[(（]\d+[)）]|-\d+| \d+|(?: -)? (?:copy|副本)(?: ?\(?\d+\)?)?)?"
    r"(?:\.(?P<kind>py|ipynb|ini))+(?:\.txt)?",
    re.IGNORECASE,
)
_SUFFIXES: dict[Kind, str] = {
    "text": "txt text md markdown rmd qmd rst tex json pyw " + " ".join(TYPESET),
    "archive": "zip tar tgz tbz tbz2 txz gz bz2 xz 7z",
    "document": "pdf doc rtf pages wps one xps ppt pptx key odp xls xlsx ods numbers "
    "rar zipx zst url webloc lnk gdoc",
    "picture": PICTURES,
    "data": "csv tsv jsonl npy npz pkl pickle joblib pt pth ckpt safetensors onnx h5 hdf5 keras "
    "mat parquet arrow bin dat data db sqlite log out svg eps ico mp3 mp4 wav avi mov ttf otf "
    "woff woff2 css js xml yaml yml toml cfg conf lock sh bat ps1 iml pyc pyo pyd so dll exe "
    "whl aux bib sty toc bak swp tmp orig c h cpp cu pyx pxd o obj a lib exp dylib",
}
_KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_TOOLS_FOLDER = re.compile(
    r"(?:^|/)(?:__MACOSX|__pycache__|node_modules|(?:site|dist)-packages|conda-meta"
    r"|lib(?:64)?/python\d[^/]*|[^/]*\.egg-info"
    r"|\.(?:git|github|hg|svn|ipynb_checkpoints|virtual_documents|idea|vs|vscode|history|spyproject"
    r"|\w*cache|tox|nox|hypothesis|conda|pixi|config|local|jupyter|ipython|ssh|devcontainer"
    r"|Trash[^/]*|Spotlight-V100|fseventsd))/"
)
_TOOLS_FILE = re.compile(r"\.+[^.].*|~\$.*|.*~|Thumbs\.db|desktop\.ini|Icon.?|venv")
_DATA_FOLDER = re.compile(r"(?:^|/)(?:labs|data|datasets?|logs|runs|wandb|checkpoints)/", re.I)
_PROJECT_FILE = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog|requirements|makefile|dockerfile|pipfile)\b", re.I
)
_ANSWERS = re.compile(r"answer|答案|答题|解答", re.IGNORECASE)


@lru_cache(maxsize=1024)
def name_parts(name: str) -> re.Match[str] | None:
    """The stem, copy mark and kind of a name that is plainly that of code or of a sheet."""
    name = re.sub(r"(?i)^(answers[^.]*)\.txt$", r"\1.ini", posixpath.basename(name)[-255:])
    return _NAME.fullmatch(name)


def _any_parts(name: str) -> re.Match[str] | None:
    return name_parts(name) or name_parts(posixpath.splitext(name)[0] + ".py")


@lru_cache(maxsize=1024)
def plain_stem(name: str) -> str:
    """What a file is named after."""
    return plain_name(parts["stem"]) if (parts := _any_parts(name)) else ""


def suffix_of(name: str) -> str:
    return posixpath.splitext(name)[1][1:].lower()


def kind_of(name: str) -> Kind:
    base, suffix = posixpath.basename(name), suffix_of(name)
    kind = _KINDS.get(suffix, "unknown") if suffix else "text"
    if kind in ("text", "unknown") and name_parts(name):
        return "work"
    if base == HANDOUT_NAME or suffix == "bak":
        return "data"
    if is_named_answers(name):
        return "text" if kind == "data" else kind
    if suffix in ("gz", "bz2", "xz"):
        inner = base.rpartition(".")[0]
        if inner.endswith("ubyte") or kind_of(inner) == "data":
            return "data"
    if kind not in ("document", "archive") and suffix not in TYPESET and _DATA_FOLDER.search(name):
        return "data"
    return kind


def could_be_work(name: str) -> bool:
    return kind_of(name) != "data"


def is_named_answers(name: str) -> bool:
    return bool(_ANSWERS.search(posixpath.basename(name)))


def is_project_file(name: str) -> bool:
    """A README, a licence or the like: it holds no answers unless they are plain to see."""
    return bool(_PROJECT_FILE.match(posixpath.basename(name)))


def is_debris(name: str) -> bool:
    """What systems and tools leave beside a student's work. A folder's name may end in /."""
    return bool(_TOOLS_FOLDER.search(f"{name}/") or _TOOLS_FILE.fullmatch(posixpath.basename(name)))


def zip_name(student: str) -> str:
    """Of what `submit` writes, unless it is told another."""
    return re.sub(r"[^\w@.-]", "_", student).lstrip(".") + ".zip"


def likeliest_first(name: str) -> tuple[bool, int, bool, int, str]:
    """A sort key: plain names, then the least deep, then the original, then the newest copy."""
    copy = (_any_parts(name) or {"copy": ""})["copy"] or ""
    number = re.search(r"\d+", copy)
    newest = -int(number[0][:9]) if number else 0
    return not name_parts(name), name.count("/"), bool(copy), newest, name
