"""Numbers from text, without leaving 64 bits."""

_LONGEST_INTEGER = 18
_LONGEST_NUMERAL = 40
_LONGEST_EXPONENT = 2


def is_digits(text: str) -> bool:
    """Unlike `str.isdigit`, true only for 0 to 9."""
    return text != "" and text.strip("0123456789") == ""


def read_number(text: str) -> int | float | None:
    """Read a decimal numeral such as `6`, `-0.5` or `1e3`; None if it is not one, or is absurd."""
    if len(text) > _LONGEST_NUMERAL or text.strip("0123456789+-.eE"):
        return None
    unsigned, exponent = text.lstrip("+-"), text.lower().partition("e")[2].lstrip("+-")
    try:
        if is_digits(unsigned) and len(unsigned) <= _LONGEST_INTEGER:
            return int(text)
        return float(text) if len(exponent) <= _LONGEST_EXPONENT else None
    except ValueError:
        return None
