"""A user's text, as it may stand in a comment of any of the generated languages."""

import re

_HARMLESS = {
    r"\\(?=\s|$)": "(backslash)",  # It would join the next line to the comment.
    r"\?(?=\?)": "? ",  # Two begin a trigraph.
    '"#': '" #',  # That ends Rust's raw string.
    "```": "'''",  # That ends a block of text in Rust's documentation.
}


def as_comment(text: str) -> str:
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    for pattern, harmless in _HARMLESS.items():
        text = re.sub(pattern, harmless, text)
    return text
