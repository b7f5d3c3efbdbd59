import re

PATTERNS = [
    r"\w+", r"\d*", r"(a)|(b)", r"(?P<key>\w+)=(?P<value>\d+)?", r"\b", r"^.|.$", r"[^\s,]+", r"a{,2}",
    r"x*", r"\s+", r"(?i)[a-c]+?", r"(\w)\1", r"[]a[]", r"a{x}", r"(?<=a)b|\Z", r"\B.", r"[\w.]+@",
]  # fmt: skip
TEXTS = ["", "ab a=12, Bb=", "axxb\naa b.c@d", "লুডু ১২ é\x1f_"]


def main() -> None:
    for pattern in PATTERNS:
        for text in TEXTS:
            print(
                re.findall(pattern, text),
                re.split(pattern, text),
                re.subn(pattern, r"<\g<0>>", text),
            )
            print(re.search(pattern, text), re.match(pattern, text), re.fullmatch(pattern, text))
    date = re.compile(r"(?P<year>\d{4}) - (\d\d)  # and a comment", re.VERBOSE)
    found = date.search("on 2024-05")
    assert found
    print(found.groups(), found.groupdict(), found.span(2), found["year"], found.group(1, 2))
    print(re.sub(r"\d+", lambda each: str(int(each[0]) * 2), "a1 b22", count=1), re.escape("a.b c"))
    print(re.findall("^a.", "A\nab", re.I | re.M | re.S), date.sub(r"\2/\1", "2024-05"))
