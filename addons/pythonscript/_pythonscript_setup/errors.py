"""The one error that the installer raises."""


class InstallError(Exception):
    """Something that the binding needs is missing. The message says what to do."""
