"""Finds the option that a student means by a word or phrase that only it holds."""

import re
from collections.abc import Mapping

_CHINESE = "\u4e00-\u9fff"
_PHRASE = re.compile(r"[^\W\d_]+(?:(?: +|[-'])[^\W\d_]+)*")
_JOINER = re.compile(r"(\b(?:and|then)\b|然后|[和与及])")
_LEAD = re.compile(
    r"^(?:(?:i think|i choose|the answer is|it is|it's|the|an)\s+|答案是|我选择?|选择?|是)+"
)
# Without these, an option that holds one would be named by the opposite of what it says.
_NEGATION = re.compile(
    r"\b(?:no|not|non|never|neither|nor|none|nothing|cannot|without|seldom|hardly)\b|n't"
    r"|[不没无非未]"
)
_SAYS_NOTHING = re.compile(
    r"\b(?:the|a|an|and|or|but|so|of|to|in|on|at|by|for|with|from|as|than|that|this|it|its|is|are"
    r"|was|be|has|have|do|does|all|both|each|every|any|one|none|nothing|neither|not|only|other"
    r"|except|maybe)\b|[的了是在它这那都或者]|全部|所有|其他|其余"
)


def with_letters(text: str, options: Mapping[str, str]) -> str:
    """The text with each phrase that only one option holds replaced by that option's letter."""

    def lettered(phrase: str) -> str:
        letter = _holder(_LEAD.sub("", phrase.strip().casefold()), options)
        return f" {letter} " if letter else phrase

    def replaced(match: re.Match[str]) -> str:
        whole = lettered(match[0])
        return whole if whole != match[0] else "".join(map(lettered, _JOINER.split(match[0])))

    return _PHRASE.sub(replaced, text)


def _holder(phrase: str, options: Mapping[str, str]) -> str | None:
    if not re.search(rf"[^\W\d_]{{2}}|[{_CHINESE}]", _SAYS_NOTHING.sub(" ", phrase)):
        return None
    pattern = re.compile(rf"(?<![a-z]){re.escape(phrase)}(?![a-z])")
    holders = [letter for letter, option in options.items() if pattern.search(option.casefold())]
    if len(holders) != 1:
        return None
    if re.fullmatch(f"[{_CHINESE}]", phrase) and not _stands_alone(phrase, options[holders[0]]):
        return None
    is_denied = _NEGATION.search(options[holders[0]].casefold()) and not _NEGATION.search(phrase)
    return None if is_denied else holders[0]


def _stands_alone(character: str, option: str) -> bool:
    """One character is seldom a word, unless nothing is joined to it."""
    return character in re.findall(f"[{_CHINESE}]+", option)
