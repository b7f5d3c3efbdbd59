"""Numbers from text, without exceptions and without leaving 64 bits."""

_LONGEST_INTEGER = 18
_LONGEST_NUMERAL = 40
_LONGEST_EXPONENT = 2


def is_digits(text: str) -> bool:
    """Unlike `str.isdigit`, true only for 0 to 9."""
    return text != "" and text.strip("0123456789") == ""


def read_number(text: str) -> int | float | None:
    """Read a decimal numeral such as `6`, `-0.5` or `1e3`; None if it is not one, or is absurd."""
    unsigned = _without_sign(text)
    if is_digits(unsigned) and len(unsigned) <= _LONGEST_INTEGER:
        return -int(unsigned) if text.startswith("-") else int(unsigned)
    parts = unsigned.lower().split("e")
    if len(text) > _LONGEST_NUMERAL or len(parts) > 2:
        return None
    if parts[0].count(".") > 1 or not is_digits(parts[0].replace(".", "")):
        return None
    exponent = _without_sign(parts[1]) if len(parts) == 2 else "0"
    return float(text) if is_digits(exponent) and len(exponent) <= _LONGEST_EXPONENT else None


def _without_sign(text: str) -> str:
    return text[1:] if text.startswith("-") or text.startswith("+") else text
