"""The errors that the installer raises."""


class InstallError(Exception):
    """Something that the binding needs is missing. The message says what to do."""


class NoCompilerError(InstallError):
    """No compiler built a library that loads. Installing ziglang would bring one."""
