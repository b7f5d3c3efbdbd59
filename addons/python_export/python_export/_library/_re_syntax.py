"""Python's regular expressions in the words of the engine's, which are PCRE2's."""

_WORD = r"\p{L}\p{N}_"
_SPACE = r"\t-\r\x1c-\x20\x85\p{Z}"
_SETS = {"w": _WORD, "s": _SPACE, "d": r"\p{Nd}"}
_ASCII_SETS = {"w": "A-Za-z0-9_", "s": r"\t-\r\x20", "d": "0-9"}
_HEXADECIMAL = {"x": 2, "u": 4, "U": 8}
_OPENINGS = (":", "=", "!", "<=", "<!", ">", "#", "P=")


class _Translation:
    def __init__(self, pattern: str, is_ascii: bool, is_verbose: bool) -> None:
        self._pattern = pattern
        self._sets = _ASCII_SETS if is_ascii else _SETS
        self._is_verbose = is_verbose
        self._at = 0
        self.groups = 0
        self.names: dict[str, int] = {}
        self.text = ""
        while self._at < len(pattern):
            self.text += self._piece()

    def _take(self, count: int = 1) -> str:
        self._at += count
        if self._at > len(self._pattern):
            raise NotImplementedError("a build has no words for what is wrong with this pattern")
        return self._pattern[self._at - count : self._at]

    def _comes(self, text: str) -> bool:
        return self._pattern.startswith(text, self._at)

    def _piece(self) -> str:
        letter = self._take()
        if letter == "\\":
            return self._escape(False)
        if letter == "[":
            return self._set()
        if letter == "(":
            return self._group()
        if letter == "{":
            return self._repetition()
        if self._is_verbose and letter == "#":
            self._at = (self._pattern + "\n").find("\n", self._at)
        return "" if self._is_verbose and letter in "# \t\n\r\v\f" else letter

    def _repetition(self) -> str:
        inside, closing, _ = self._pattern[self._at :].partition("}")
        if not (closing and inside) or inside.replace(",", "", 1).strip("0123456789"):
            return r"\{"
        return "{" + "0" * inside.startswith(",") + self._take(len(inside) + 1)

    def _group(self) -> str:
        if self._comes("?P<"):
            self.groups += 1
            self.names[self._pattern[self._at + 3 :].partition(">")[0]] = self.groups
        elif self._comes("?"):
            flags = self._pattern[self._at + 1 :].partition(")")[0].partition(":")[0]
            if flags.strip("ims-") and not any(self._comes(f"?{each}") for each in _OPENINGS):
                raise NotImplementedError("a build lacks this kind of group in a pattern")
        elif self._comes("*"):
            raise NotImplementedError("a build has no words for what is wrong with this pattern")
        else:
            self.groups += 1
        return "("

    def _set(self) -> str:
        result = "[" + (self._take() if self._comes("^") else "")
        start = self._at
        while self._at == start or not self._comes("]"):
            letter = self._take()
            result += self._escape(True) if letter == "\\" else "\\" * (letter in "[]:") + letter
        return result + self._take()

    def _escape(self, is_in_set: bool) -> str:
        letter, word = self._take(), f"[{self._sets['w']}]"
        if letter in self._sets:
            return self._sets[letter] if is_in_set else f"[{self._sets[letter]}]"
        if letter in "WSD" and not is_in_set:
            return f"[^{self._sets[letter.lower()]}]"
        if letter in _HEXADECIMAL:
            return "\\x{" + self._take(_HEXADECIMAL[letter]) + "}"
        if letter == "b" and not is_in_set:
            return f"(?:(?<={word})(?!{word})|(?<!{word})(?={word}))"
        if letter == "B" and not is_in_set:
            return f"(?:(?<={word})(?={word})|(?<!{word})(?!{word})(?!\\A\\z))"
        if letter in "vZ":
            return r"\x0b" if letter == "v" else r"\z"
        if letter.isascii() and letter.isalpha() and letter not in "abfnrtA":
            raise NotImplementedError(f"a build lacks \\{letter} in this place of a pattern")
        return "\\" + letter
