"""The one grammar for typed answers: numbers, formulas and option labels."""

from functools import cache
from typing import Any

_GRAMMAR = r"""
numbers: row (";" row)* ";"?
row: _item (","? _item)* ","?
_item: entry | "[" numbers "]"
entry: [SIGN] magnitude ["/" [SIGN] magnitude] [PERCENT]
magnitude: NUMBER ["*" TEN_TO] | TEN_TO -> ten_to

?formula: term | formula SIGN term -> add
?term: signed | term "*" signed -> multiply | term "/" signed -> divide
?signed: run | SIGN signed -> sign
?run: power+
?power: atom | atom "^" exponent -> raised
?exponent: power | SIGN exponent -> sign
?atom: NUMBER -> number | SYMBOL -> symbol | "(" formula ")" -> group
     | FUNCTION ["^" NUMBER] "(" formula ("," formula)* ")" -> call

labels: (LABEL | NUMBER | ":" | "," | ";" | "->" | "<" | ">" | "(" | ")" | SIGN)+

TEN_TO.2: /10\s*\^\s*(\[\s*[+-]?\d+\s*\]|[+-]?\d+)(?![\d.])/
NUMBER: /([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?(?![0-9.])/
SIGN: "+" | "-"
PERCENT: "%"
SYMBOL: /@\w+/
FUNCTION: /#\w+/
LABEL: /[A-Z]/
%ignore /\s+/
"""


@cache
def _parser(start: str) -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, start=start, parser="lalr")


def parse(text: str, start: str) -> Any:
    """The text's tree, or None if it does not fit."""
    from lark import UnexpectedInput

    try:
        return _parser(start).parse(text)
    except UnexpectedInput:
        return None
