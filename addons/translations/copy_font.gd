extends SceneTree
## Run in the editor, it saves one of the editor's own fonts, with its licence beside it.
## The arguments after `--` are the start of the font's name, and the path to save to.

const LICENCE := "OFL-1.1"


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	var main := EditorInterface.get_editor_theme().get_font("main", "EditorFonts")
	for font in main.base_font.fallbacks + main.fallbacks:
		if font is FontFile and font.get_font_name().begins_with(arguments[0]):
			var copy := FontFile.new()
			copy.data = font.data
			ResourceSaver.save(copy, arguments[1])
			var licence := FileAccess.open(arguments[1].get_basename() + ".licence", FileAccess.WRITE)
			licence.store_line(font.get_font_name())
			licence.store_line(_copyright())
			licence.store_string(Engine.get_license_info()[LICENCE])
			break
	quit()


func _copyright() -> String:
	var holders := PackedStringArray()
	for component in Engine.get_copyright_info():
		if component.name.begins_with("Noto Sans"):
			for part in component.parts:
				holders.append_array(part.copyright)
	return "Copyright %s\nSIL Open Font License, Version 1.1\n" % ", ".join(holders)
