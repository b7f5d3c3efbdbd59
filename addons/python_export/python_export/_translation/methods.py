"""The methods of str, bytes, numbers, lists, tuples, dicts and sets."""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.constants import constant_value
from python_export._analysis.types import Kind, Type
from python_export._translation import claims, formatting, guards, sorting, strays
from python_export._translation.arguments import without_first
from python_export._translation.body import Body
from python_export._translation.conversions import number, plain, unsupported
from python_export._translation.forms import Form, fill, table
from python_export._translation.values import Effect, Value, call


def _helpers(module: str, signatures: str) -> dict[str, str]:
    """Forms for methods that a run-time helper of the same name carries out."""
    templates = {}
    for signature in (line.strip() for line in signatures.strip().splitlines()):
        name, _, listed = signature.removesuffix(")").partition("(")
        parameters = ["self", *(each.partition("=")[0] for each in listed.split(", ") if each)]
        passed = ", ".join(f"{{{each}}}" for each in parameters)
        templates[signature] = f"{module}.{name}({passed})"
    return templates


_STR = table(
    {
        "removeprefix(prefix)": "{self}.trim_prefix({prefix})",
        "removesuffix(suffix)": "{self}.trim_suffix({suffix})",
        "join(items)": "{self}.join({items})",
        'encode(encoding="utf-8")': "PyBytes.encode({self}, {encoding})",
    }
    | _helpers(
        "PyStr",
        """
        strip(chars=null)
        lstrip(chars=null)
        rstrip(chars=null)
        split(sep=null, maxsplit=-1)
        rsplit(sep=null, maxsplit=-1)
        splitlines(keepends=false)
        partition(sep)
        rpartition(sep)
        replace(old, new, count=-1)
        startswith(value, start=null, end=null)
        endswith(value, start=null, end=null)
        find(sub, start=null, end=null)
        rfind(sub, start=null, end=null)
        count(sub, start=null, end=null)
        ljust(width, fillchar=" ")
        rjust(width, fillchar=" ")
        center(width, fillchar=" ")
        zfill(width)
        index(sub, start=null, end=null)
        rindex(sub, start=null, end=null)
        translate(probe)
        """,
    )
    | _helpers(
        "PyLetters",
        """
        upper()
        lower()
        capitalize()
        title()
        swapcase()
        casefold()
        isalpha()
        isnumeric()
        isprintable()
        isalnum()
        isascii()
        isdecimal()
        isdigit()
        isspace()
        islower()
        isupper()
        """,
    )
)
# With arguments that are written out and not empty, the engine's own methods do the same.
_STR_WITH_CONSTANTS = table(
    {
        "startswith(prefix)": "{self}.begins_with({prefix})",
        "endswith(suffix)": "{self}.ends_with({suffix})",
        "find(sub)": "{self}.find({sub})",
        "replace(old, new)": "{self}.replace({old}, {new})",
        "split(sep)": "Array({self}.split({sep}))",
        "strip()": "{self}.lstrip(PyStr.WHITESPACE).rstrip(PyStr.WHITESPACE)",
    }
)
_BYTES = table(
    {
        'decode(encoding="utf-8")': "PyBytes.decode({self}, {encoding})",
        "hex()": "{self}.hex_encode()",
        "join(items)": "PyBytes.join({self}, {items})",
    }
    | _helpers("PyBytes", "startswith(prefix)\nendswith(suffix)\nfind(sub)\ncount(sub)")
)
_NUMBER = table(
    _helpers("PyInt", "bit_length()\nbit_count()")
    | _helpers("PyMath", "is_integer()")
    | _helpers("PyBytes", 'to_bytes(length=1, byteorder="big", signed=false)')
)
_SEQUENCE = table(
    {
        "index(probe, start=0, stop=null)": (
            "PyList.index({self}, {probe}, {start}, {stop}, {native})"
        ),
        "__getitem__(index)": "PyList.at({self}, {index})",
        "count(probe)": "PyList.count({self}, {probe}, {native})",
    },
    Effect.READS,
)
_COPY = table({"copy()": "{self}.duplicate()"}, Effect.READS)
_CLEAR = table({"clear()": "{self}.clear()"}, Effect.WRITES)
_LIST = table(
    {
        "append(item)": "{self}.append({item})",
        "extend(items)": "{self}.append_array({items})",
        "reverse()": "{self}.reverse()",
        "remove(probe)": "PyList.remove({self}, {probe}, {native})",
    }
    | _helpers("PyList", "insert(index, item)")
    | _helpers("PyList", "pop(index=-1)"),
    Effect.WRITES,
)
_DICT = table(
    {
        "get(key, default=null)": "{self}.get({key}, {default})",
        "__getitem__(key)": "PyDict.at({self}, {key})",
        **{f"{part}()": f'PyView.of({{self}}, "{part}")' for part in ("keys", "values", "items")},
    },
    Effect.READS,
) | table(
    {
        "setdefault(new_key, item=null)": "{self}.get_or_add({new_key}, {item})",
    }
    | _helpers("PyDict", "update(entries)\npop(key, default=Py.ABSENT)\npopitem()"),
    Effect.WRITES,
)
_SET = table(
    _helpers(
        "PySet",
        """
        union(others)
        intersection(others)
        difference(probes)
        symmetric_difference(others)
        isdisjoint(probes)
        """,
    )
    | {
        "issubset(probes)": "PySet.le({self}, {probes})",
        "issuperset(probes)": "PySet.ge({self}, {probes})",
    },
    Effect.READS,
) | table(
    {
        "add(new_key)": "{self}.set({new_key}, true)",
        "discard(key)": "{self}.erase({key})",
        "remove(key)": "PyDict.pop({self}, {key}, Py.ABSENT)",
        "update(others)": "PySet.update({self}, {others})",
    }
    | _helpers(
        "PySet",
        "intersection_update(others)\ndifference_update(probes)\nsymmetric_difference_update(others)",
    ),
    Effect.WRITES,
)
_ITERATOR = table(
    {
        "send(value)": "PyIter.send({self}, {value})",
        "throw(value)": "PyRaise.throw_into({self}, {value})",
        "close()": "PyIter.close({self})",
        "__next__()": "PyIter.next({self}, Py.ABSENT)",
    },
    Effect.WRITES,
)
# These give None, although the engine's methods may not.
_WITHOUT_RESULT = (
    "append",
    "extend",
    "reverse",
    "clear",
    "update",
    "add",
    "discard",
    "remove",
    "sort",
)
_BY_KINDS: list[tuple[tuple[Kind, ...], dict[str, Form]]] = [
    ((Kind.LAZY,), _ITERATOR),
    ((Kind.STR,), _STR),
    ((Kind.BYTES,), _BYTES),
    (types.NUMBERS, _NUMBER),
    ((Kind.LIST,), _LIST | _SEQUENCE | _COPY | _CLEAR),
    (types.ARRAYS, _SEQUENCE),
    ((Kind.DICT,), _DICT | _COPY | _CLEAR),
    ((Kind.SET,), _SET | _COPY | _CLEAR),
]
_ON_TYPES = {
    "builtins.int": table(
        {
            'from_bytes(items, byteorder="big", signed=false)': (
                "PyBytes.from_bytes({items}, {byteorder}, {signed})"
            )
        }
    ),
    "builtins.str": table(
        {'maketrans(old, new, chars="")': "PyStr.maketrans({old}, {new}, {chars})"}
    ),
    "builtins.bytes": table({"fromhex(text)": "PyBytes.fromhex({text})"}),
    "builtins.dict": table({"fromkeys(items, value=null)": "PyDict.fromkeys({items}, {value})"}),
}
_UTF_8 = ("utf-8", "utf8", "ascii")


def has_method(receiver: Type, name: str) -> bool:
    is_special = (receiver.kind, name) in ((Kind.LIST, "sort"), (Kind.STR, "format"))
    return is_special or name in _forms_of(receiver)


def _forms_of(receiver: Type) -> dict[str, Form]:
    return next((forms for kinds, forms in _BY_KINDS if receiver.is_only(*kinds)), {})


def on_value(body: Body, node: ast.Call, receiver: Value, name: str) -> Value:
    if name in _WITHOUT_RESULT:
        body.program.known_types[node] = types.NONE
    if name == "update" and node.keywords and receiver.type.is_only(Kind.DICT):
        named = [ast.Constant(each.arg) if each.arg else None for each in node.keywords]
        values = [*node.args, *(each.value for each in node.keywords)]
        entries = ast.copy_location(ast.Dict([*[None] * len(node.args), *named], values), node)
        body.program.known_types[entries] = receiver.type
        node = body.rewritten(node, ast.Call(node.func, [entries], []))
    if name == "sort" and receiver.type.is_only(Kind.LIST):
        return sorting.sort_in_place(body, node, receiver)
    if name == "format" and receiver.type.is_only(Kind.STR):
        return formatting.format_method(body, node, receiver)
    if receiver.type.kind is Kind.SEQUENCE:
        receiver = call("Py.items", [receiver], Type(Kind.TUPLE, receiver.type.args))
    if receiver.type.is_only(*types.NUMBERS):
        receiver = number(body, receiver)
        if name != "is_integer":
            receiver = guards.whole(body, node, receiver)
    if name in ("encode", "decode"):
        _check_encoding(node)
    forms = _forms_of(receiver.type)
    quick = _STR_WITH_CONSTANTS.get(name) if forms is _STR and not node.keywords else None
    texts = [constant_value(body.program, each) for each in node.args]
    if (
        quick
        and len(texts) == len(quick.parameters)
        and all(isinstance(each, str) and each for each in texts)
    ):
        return fill(body, node, quick, receiver)
    if name not in forms:
        offered = (
            ", ".join(sorted(each for each in forms if not each.startswith("_")))
            or "`isinstance` to narrow its type"
        )
        raise unsupported(node, f"The method `{name}` of {receiver.type}", f"Use {offered}")
    value = fill(body, node, forms[name], receiver)
    return strays.item(body, node, receiver.type, value) if name in strays.GIVING_AN_ITEM else value


def on_type(body: Body, node: ast.Call, type_name: str, name: str) -> Value:
    """`dict.fromkeys(...)`, or a method with its receiver as an argument: `str.lower(text)`."""
    if form := _ON_TYPES.get(type_name, {}).get(name):
        return fill(body, node, form)
    shorter = without_first(body, node)
    receiver = plain(body, body.value(node.args[0]))
    if receiver.type.is_vague and type_name == "builtins.str":
        receiver = claims.claimed(body, node, receiver, types.STR)
    return on_value(body, shorter, receiver, name)


def _check_encoding(node: ast.Call) -> None:
    named = node.args[0] if node.args else syntax.keyword_argument(node, "encoding")
    if named and not (isinstance(named, ast.Constant) and str(named.value).lower() in _UTF_8):
        raise unsupported(node, "An encoding other than UTF-8", "Use UTF-8")
