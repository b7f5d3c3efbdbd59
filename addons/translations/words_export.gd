@tool
extends EditorExportPlugin
## A web page speaks before the engine has loaded, so it needs its own copy of its translations.

const TRANSLATIONS := "res://translations/"
const FONTS := "res://assets/fonts/"
const PLACE_IN_PAGE := "{/* translations */}"

var _page := ""


func _get_name() -> String:
	# Plugins run in the order of their names, and a service worker must see the finished page.
	return "Translations"


func _export_begin(features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	_page = path if "web" in features and path.get_extension() == "html" else ""
	for file in ResourceLoader.list_directory(FONTS):
		var licence := FONTS + file.get_basename() + ".licence"
		if FileAccess.file_exists(licence):
			add_file(licence, FileAccess.get_file_as_bytes(licence), false)


func _export_end() -> void:
	if _page.is_empty() or not FileAccess.file_exists(_page):
		return
	var html := FileAccess.get_file_as_string(_page)
	var languages := {}
	for file in ResourceLoader.list_directory(TRANSLATIONS):
		if file.get_extension() == "po":
			var translation: Translation = load(TRANSLATIONS + file)
			var words := {}
			for text in translation.get_message_list():
				if html.contains('say("%s")' % text):
					words[text] = translation.get_message(text)
			languages[translation.locale] = words
	var script := JSON.stringify(languages).replace("<", "\\u003c")
	FileAccess.open(_page, FileAccess.WRITE).store_string(html.replace(PLACE_IN_PAGE, script))
