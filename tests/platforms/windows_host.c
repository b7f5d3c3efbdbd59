/* Loads the binding in the way that an editor does on Windows: from a copy under one fixed name. */
#include <stdio.h>
#include <windows.h>

#include "gdextension_interface.h"

#define BUILD L"addons\\pythonscript\\.build\\"

static GDExtensionInterfaceFunctionPtr no_engine(const char *name) { return NULL; }

static int fail(const char *step) {
    fprintf(stderr, "%s failed with error %lu\n", step, GetLastError());
    return 1;
}

int main(void) {
    wchar_t copy[MAX_PATH];
    GetFullPathNameW(BUILD L"~pythonscript.dll", MAX_PATH, copy, NULL);
    DeleteFileW(copy);
    if (!CopyFileW(BUILD L"pythonscript.dll", copy, FALSE)) return fail("Copying");
    HMODULE library = LoadLibraryExW(copy, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library) return fail("Loading");
    GDExtensionInitializationFunction enter = (void *)GetProcAddress(library, "pythonscript_init");
    GDExtensionInitialization extension;
    if (!enter(no_engine, NULL, &extension)) return fail("Entering");
    extension.initialize(extension.userdata, GDEXTENSION_INITIALIZATION_SCENE);
    return fail("Stopping in sitecustomize");
}
