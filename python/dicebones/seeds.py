"""Seeds as people type and paste them."""

from dicebones.core.numerals import is_digits
from dicebones.core.rng import MAX_SEED

SEED_ADVICE = f"A seed is a whole number from 0 to {MAX_SEED}."

_BENGALI_DIGITS = "০১২৩৪৫৬৭৮৯"


def read_seed(text: str) -> int | None:
    """Return None unless the text is a seed. Spaces and commas between its digits are ignored.

    A link that holds a seed counts as that seed.
    """
    in_link = text.replace("?", "&").partition("&seed=")[2].replace("#", "&").partition("&")[0]
    digits = (in_link or text).strip().replace(" ", "").replace(",", "")
    for value, digit in enumerate(_BENGALI_DIGITS):
        digits = digits.replace(digit, str(value))
    if not is_digits(digits) or len(digits.lstrip("0")) > len(str(MAX_SEED)):
        return None
    return int(digits) if int(digits) <= MAX_SEED else None
