"""Chains that the engine would free by recursion, each built in another way."""

LINKS = 150_000


class Link:
    rest = None


class Blank:
    pass


class History:
    def __init__(self):
        self.states = None

    def push(self, state):
        self.states = {"state": state, "earlier": self.states}  # stops: RecursionError


def joined(first, rest):
    return (first, [rest])  # stops: RecursionError


def packed(*parts):
    return parts


def wrapped(function):
    return lambda: function() + 1


def relayed(source):
    yield from source


def case_tuples():
    chain = None
    for number in range(LINKS):
        chain = (number, chain)  # stops: RecursionError
    print("made")


def case_through_a_function():
    chain = None
    for number in range(LINKS):
        chain = joined(number, chain)
    print("made")


def case_through_variadic_arguments():
    chain = None
    for number in range(LINKS):
        chain = packed(number, chain)  # stops: RecursionError
    print("made")


def case_in_an_attribute():
    history = History()
    for number in range(LINKS):
        history.push(number)
    print("made")


def case_from_the_root_down():
    root = {}
    branch = root
    for letter in "a" * LINKS:
        branch = branch.setdefault(letter, {})  # stops: RecursionError
    print(len(root))


def case_by_appending():
    old = []
    for _ in range(LINKS):
        new = []
        new.append(old)
        old = new  # stops: RecursionError
    print("made")


def case_a_ring_and_a_wide_tree_are_no_chains():
    first = {}
    first["next"] = {"next": first}
    place, root = first, {}
    for number in range(40_000):
        place["seen"] = [(number, place)]
        place = place["next"]
        branch = root
        for digit in str(number * 7919):
            branch = branch.setdefault(digit, {})
    print(len(root))


def case_lambdas_and_generators_are_dropped():
    function, generator, iterator = int, [], None
    for _ in range(LINKS):
        function = wrapped(function)
        generator = relayed(generator)
        iterator = map(str, [iterator])
    print("made")


def case_objects_are_dropped_however_they_are_linked():
    last_link = last_blank = None
    for _ in range(LINKS):
        link, blank = Link(), Blank()
        link.rest, blank.added = last_link, last_blank
        last_link, last_blank = link, blank
    print("made")
