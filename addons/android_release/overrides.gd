@tool
extends EditorExportPlugin
## Sets the Android options that would otherwise be edited by hand for each release.

const FORMAT_AAB = 1


func _get_name() -> String:
	return "AndroidRelease"


func _supports_platform(platform: EditorExportPlatform) -> bool:
	return platform is EditorExportPlatformAndroid


func _get_export_options_overrides(_platform: EditorExportPlatform) -> Dictionary:
	var overrides := {"version/code": _version_code()}
	if OS.get_environment("EXPORT_ANDROID_BUNDLE"):
		overrides["gradle_build/use_gradle_build"] = true
		overrides["gradle_build/export_format"] = FORMAT_AAB
	return overrides


## Google Play takes an upload only if this has grown. Version 1.2.3 gives 1002003.
func _version_code() -> int:
	var version: String = ProjectSettings.get_setting("application/config/version")
	var code := 0
	for part in 3:
		code = code * 1000 + (version + ".0.0").get_slice(".", part).to_int()
	return maxi(code, 1)
