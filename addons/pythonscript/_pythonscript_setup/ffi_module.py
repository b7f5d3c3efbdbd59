"""Turn the engine's C header into a cffi module, so that no launch has to parse it."""

import contextlib
import io
import re

from _pythonscript_setup import files


def render(header: str) -> str:
    """The module has `ffi`, and `FUNCTION_TYPES`: the typedef of each interface function."""
    import cffi

    pattern = r"@name (\w+).*?\(\*(GDExtension\w+)\)"
    function_types = dict(re.findall(pattern, header, flags=re.DOTALL))
    declarations = re.sub(r"#ifn?def __cplusplus.*?#endif", "", header, flags=re.DOTALL)
    builder = cffi.FFI()
    builder.cdef(re.sub(r"^#.*", "", declarations, flags=re.MULTILINE))
    builder.set_source(files.FFI_MODULE.stem, None)
    source = io.StringIO()
    with contextlib.redirect_stdout(io.StringIO()):
        builder.emit_python_code(source)  # type: ignore[arg-type]
    return f"{source.getvalue()}\nFUNCTION_TYPES = {function_types!r}\n"
