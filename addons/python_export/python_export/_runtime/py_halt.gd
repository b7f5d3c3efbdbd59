## Ends the game after a failure: the report goes to the log, and a few words to the player.
extends CanvasLayer

const STATUS = 1
const MESSAGE = "Sorry, something went wrong, and the game has to close."
const SHOWN_SECONDS = 6.0
## A tap or key press in this time was meant for the game.
const DEAF_SECONDS = 1.0
const GRACE_MSEC = 5000
const TOP_LAYER = 1 << 20

var _shown_for := 0.0
var _watchdog := Thread.new()
var _frame_has_ended := Semaphore.new()


static func halt(report: String) -> void:
	printerr(report)
	Engine.print_to_stdout = false
	var screen := new()
	if OS.has_feature("threads"):
		screen._watchdog.start(screen._kill_if_stuck)
	screen._take_over.call_deferred()


## Scripts do nothing after a failure, so a loop that waits for one of them would never end.
func _kill_if_stuck() -> void:
	var deadline := Time.get_ticks_msec() + GRACE_MSEC
	while not _frame_has_ended.try_wait():
		if Time.get_ticks_msec() > deadline:
			OS.kill(OS.get_process_id())
		OS.delay_msec(5)


func _take_over() -> void:
	if _watchdog.is_started():
		_frame_has_ended.post()
		_watchdog.wait_to_finish()
	var tree := Engine.get_main_loop() as SceneTree
	if tree == null:
		call_deferred(&"free")
		return
	tree.root.add_child(self)
	# Nobody watches a headless run, and a web page has its own words for an engine that has ended.
	if DisplayServer.get_name() == "headless" or OS.has_feature("web"):
		tree.quit(STATUS)
		return
	tree.paused = true
	AudioServer.set_bus_mute(0, true)
	process_mode = PROCESS_MODE_ALWAYS
	layer = TOP_LAYER
	_show_message()


func _show_message() -> void:
	var cover := ColorRect.new()
	cover.color = Color(0.1, 0.1, 0.12)
	var words := Label.new()
	words.text = MESSAGE
	words.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	words.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	words.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	var size := get_viewport().get_visible_rect().size
	words.add_theme_font_size_override("font_size", maxi(16, int(minf(size.x, size.y) / 20)))
	words.add_theme_color_override("font_color", Color.WHITE)
	for part: Control in [cover, words]:
		add_child(part)
		part.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)


func _process(delta: float) -> void:
	_shown_for += delta
	if _shown_for > SHOWN_SECONDS:
		get_tree().quit(STATUS)


func _input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and _shown_for > DEAF_SECONDS:
		get_tree().quit(STATUS)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST or what == NOTIFICATION_WM_GO_BACK_REQUEST:
		get_tree().quit(STATUS)
