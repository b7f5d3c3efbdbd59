"""Gives up some finish on a device that cannot keep up."""

from godot import Engine, Node, RenderingServer, Time, Viewport, export, exposed


@exposed
class RenderQuality(Node):
    """After each run of slow frames it drops one thing, until the game is next started."""

    slow_frame_milliseconds = export(int, default=70, range=(17, 500), unit="ms")
    """A frame that takes longer is slow."""
    slow_frames_in_a_row = export(int, default=6, range=(1, 60))
    """Enough to tell a slow device from the few long frames in which a scene loads."""
    lowest_3d_scale = export(float, default=0.5, range=(0.25, 1), unit="x")
    """The lowest resolution of the 3D view, as a share of the screen's."""

    def __init__(self) -> None:
        super().__init__()
        self._last_frame = 0
        self._slow_frames = 0

    def _process(self, _delta: float) -> None:
        now = Time.get_ticks_msec()
        is_slow = now - self._last_frame > self.slow_frame_milliseconds and _draws_at_full_rate()
        self._last_frame = now
        self._slow_frames = self._slow_frames + 1 if is_slow else 0
        if self._slow_frames == self.slow_frames_in_a_row:
            self._slow_frames = 0
            self._step_down()

    def _step_down(self) -> None:
        viewport = self.get_viewport()
        if viewport.msaa_3d != Viewport.MSAA_DISABLED:
            viewport.msaa_3d = Viewport.MSAA_DISABLED
            quality = RenderingServer.SHADOW_QUALITY_SOFT_LOW
            RenderingServer.directional_soft_shadow_filter_set_quality(quality)
        else:
            # Only a dense screen has pixels to spare; on any other this would blur the game.
            one_pixel_a_unit = 1 / self.get_window().content_scale_factor
            viewport.scaling_3d_scale = min(max(one_pixel_a_unit, self.lowest_3d_scale), 1.0)
            self.set_process(False)


def _draws_at_full_rate() -> bool:
    return Engine.max_fps == 0 and RenderingServer.render_loop_enabled
