
count = 0


def advance() -> None:
    global count
    count += 1
