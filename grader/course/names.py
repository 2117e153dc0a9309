"""Names and ids, without what people vary in typing them."""

import unicodedata


def plain_name(name: str) -> str:
    """A name without what people vary in typing it: case, spaces, hyphens and underscores."""
    name = name.casefold().replace("_", "").replace("-", "")
    return name if name.isalnum() else "".join(filter(str.isalnum, name))


def sheet_key(name: str) -> str:
    """The plain name of what was typed on an answer sheet, where letters may be full-width."""
    return plain_name(unicodedata.normalize("NFKC", name))


def normal_id(student: str) -> str:
    """An id as it selects numbers: case, width and outer spaces do not matter."""
    text = unicodedata.normalize("NFKC", student)
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return visible.strip().casefold()
