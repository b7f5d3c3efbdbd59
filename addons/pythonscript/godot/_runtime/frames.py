"""Runs a frame on request, for a program such as pytest that does not return to the engine."""

import godot
from godot._runtime import interface
from godot._runtime.interface import ffi, gd


def run_one() -> None:
    """`GodotInstance.iteration` is how a host program does it. Only libgodot makes an instance,
    but the method reads nothing of its own, so another object stands in."""
    stand_in = interface.object_pointer(godot.Engine.get_main_loop())  # type: ignore[arg-type]
    wants_to_quit = ffi.new("GDExtensionBool *")
    gd.object_method_bind_ptrcall(
        interface.method_bind("GodotInstance", "iteration"),
        stand_in,
        ffi.NULL,
        interface.address_of(wants_to_quit),
    )
