"""godot-python's older home for the value types. Import them from `godot`."""

from godot.bindings import __getattr__ as __getattr__
