"""Godot's API for Python scripts. Engine names are bound when they are first imported."""

from typing import TYPE_CHECKING

from godot import _api, _backend
from godot._containers import Array as Array
from godot._containers import Dictionary as Dictionary
from godot._containers import GDString as GDString
from godot._containers import NodePath as NodePath
from godot._containers import PackedByteArray as PackedByteArray
from godot._containers import PackedColorArray as PackedColorArray
from godot._containers import PackedFloat32Array as PackedFloat32Array
from godot._containers import PackedFloat64Array as PackedFloat64Array
from godot._containers import PackedInt32Array as PackedInt32Array
from godot._containers import PackedInt64Array as PackedInt64Array
from godot._containers import PackedStringArray as PackedStringArray
from godot._containers import PackedVector2Array as PackedVector2Array
from godot._containers import PackedVector3Array as PackedVector3Array
from godot._containers import PackedVector4Array as PackedVector4Array
from godot._containers import StringName as StringName
from godot._declarations import export as export
from godot._declarations import exposed as exposed
from godot._declarations import onready as onready
from godot._declarations import signal as signal
from godot._project import has_failed as has_failed
from godot._project import load as load
from godot._project import project_data as project_data
from godot._project import project_data_error as project_data_error
from godot._signals import Signal as Signal
from godot._tasks import start as start

if not _api.ENGINE_IS_RUNNING:
    from godot import _offline

    _backend.use(_offline)

if TYPE_CHECKING:
    from godot._engine import *  # noqa: F403
else:
    from godot._names import lookup as __getattr__  # noqa: F401
