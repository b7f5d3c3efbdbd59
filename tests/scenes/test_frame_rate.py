import pytest


def test_a_game_without_focus_draws_slowly(remote):
    remote.eval('root.emit_signal("focus_exited")')
    assert remote.eval("Engine.max_fps") == 10
    remote.eval('root.emit_signal("focus_entered")')
    assert remote.eval("Engine.max_fps") == 0


@pytest.mark.parametrize("pixel_ratio", [1, 3])
@pytest.mark.slow
def test_only_a_run_of_slow_frames_lowers_the_quality(launch, pixel_ratio):
    remote = launch()
    remote.resize(390, 844, pixel_ratio)
    remote.eval("RenderingServer.set_render_loop_enabled(true)")

    def quality_after_slow_frames(count):
        for _ in range(count):
            remote.eval("OS.delay_msec(75)")
            remote.frames(1)
        return remote.eval("[root.msaa_3d > 0, root.scaling_3d_scale < 1]")

    assert quality_after_slow_frames(5) == [True, False]
    remote.eval('root.emit_signal("focus_exited")')
    assert quality_after_slow_frames(7) == [True, False]
    remote.eval('root.emit_signal("focus_entered")')
    assert quality_after_slow_frames(6) == [False, False]
    assert quality_after_slow_frames(6) == [False, pixel_ratio > 1]
