@tool
extends EditorExportPlugin
## Replaces the service worker of a web export. Godot's own caches the engine only on the second
## visit, and misses its cached page when the address has a query. Before that it compresses the
## engine and the pack, if the page asks for them so: many hosts compress nothing, or limit files.

var _page := ""


func _get_name() -> String:
	return "WebOffline"


func _export_begin(features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	_page = path if "web" in features and path.get_extension() == "html" else ""


func _export_end() -> void:
	if _page.is_empty() or not FileAccess.file_exists(_page):
		return
	var html := FileAccess.get_file_as_string(_page)
	for suffix: String in [".wasm", ".pck"]:
		if html.contains(suffix + ".gz"):
			_compress(_page.get_basename() + suffix)
	_write_worker()


func _compress(file: String) -> void:
	if FileAccess.file_exists(file):
		var packed := FileAccess.get_file_as_bytes(file).compress(FileAccess.COMPRESSION_GZIP)
		FileAccess.open(file + ".gz", FileAccess.WRITE).store_buffer(packed)
		DirAccess.remove_absolute(file)


func _write_worker() -> void:
	var worker := _page.get_basename() + ".service.worker.js"
	if not FileAccess.file_exists(worker):
		return
	var hashes := {}
	for file in DirAccess.get_files_at(_page.get_base_dir()):
		if file.begins_with(_page.get_file().get_basename() + ".") and file != worker.get_file():
			hashes[file] = FileAccess.get_md5(_page.get_base_dir().path_join(file))
	var build := {
		"version": str(hashes).md5_text(), "page": _page.get_file(), "files": hashes.keys()
	}
	var source: String = get_script().resource_path.get_base_dir().path_join("worker.js")
	var text := FileAccess.get_file_as_string(source).replace("$BUILD", JSON.stringify(build))
	FileAccess.open(worker, FileAccess.WRITE).store_string(text)
