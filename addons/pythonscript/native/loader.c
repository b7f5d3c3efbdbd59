/* The extension's entry point: open libpython, start it, and hand over to godot._boot. */
#define _GNU_SOURCE
#include <stdio.h>

#include "binding.h"

#ifdef _WIN32
#include <wchar.h>
#include <windows.h>
#define EXPORT __declspec(dllexport)
#define find_symbol(library, name) (void *)GetProcAddress(library, name)

static wchar_t *widen(const char *text) {
    static wchar_t wide[32768];
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, sizeof wide / sizeof *wide);
    return wide;
}

static bool exists(const char *path) {
    return GetFileAttributesW(widen(path)) != INVALID_FILE_ATTRIBUTES;
}

static void *open_library(const char *path) {
    return LoadLibraryExW(widen(path), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}

static const char *why_not_opened(void) {
    static char text[32];
    snprintf(text, sizeof text, "Windows error %lu", GetLastError());
    return text;
}

/* An editor loads a copy of this library named ~pythonscript.dll, and while that is in use a second
 * editor, such as an export's, cannot make its own. A loaded library can be renamed, though. */
static void make_way_for_other_editors(HMODULE module) {
    static wchar_t path[32768], aside[32768];
    DWORD length = GetModuleFileNameW(module, path, 32000);
    wchar_t *name = wcsrchr(path, L'\\');
    if (!length || !name || *++name != L'~') return;

    /* Only those of editors that have ended can be deleted. */
    WIN32_FIND_DATAW found;
    wchar_t *aside_name = wcscpy(aside, path) + (name - path);
    wcscpy(aside_name, L"~in-use-*");
    HANDLE search = FindFirstFileW(aside, &found);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            wcscpy(aside_name, found.cFileName);
            DeleteFileW(aside);
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
    swprintf(aside_name, 32, L"~in-use-%lu", GetCurrentProcessId());
    MoveFileW(path, aside);
}

static void pin_this_library(void) {
    HMODULE module;
    DWORD flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
    if (GetModuleHandleExW(flags, (LPCWSTR)&gd, &module)) make_way_for_other_editors(module);
}
#else
#include <dlfcn.h>
#include <unistd.h>
#define EXPORT __attribute__((visibility("default")))
#define find_symbol dlsym

static bool exists(const char *path) { return access(path, F_OK) == 0; }

/* Global, because Python's extension modules expect to find its symbols in the process. */
static void *open_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }

static const char *why_not_opened(void) {
    const char *reason = dlerror();
    return reason ? reason : "No such file";
}

static void pin_this_library(void) {
    Dl_info info;
    if (dladdr(&gd, &info)) dlopen(info.dli_fname, RTLD_NOW | RTLD_NODELETE);
}
#endif

#define THIS_FILE "addons/pythonscript/native/loader.c"
#define REPORT(message)                                                                          \
    gd.print_error(message " Set Python scripting up again: see addons/pythonscript/README.md.", \
                   __func__, THIS_FILE, __LINE__, true)

EngineInterface gd;
PythonAbi py;

static GDExtensionInterfaceGetProcAddress get_proc_address;
static GDExtensionClassLibraryPtr this_library;
static PyObject *boot;

static bool open_python(void) {
    void *library = exists(PYTHON) ? open_library(LIBPYTHON) : NULL;
    if (!library) return false;
#define FIND_DATA(type, name) \
    if (!(py.name = find_symbol(library, #name))) return false;
#define FIND_FUNCTION(result, name, parameters) FIND_DATA(result, name)
    PYTHON_DATA(FIND_DATA)
    PYTHON_FUNCTIONS(FIND_FUNCTION)
    return true;
}

/* The library is in the addon's .build folder, and the `godot` package is beside that. */
static bool add_addon_to_path(void) {
    void *string;
    gd.get_library_path(this_library, &string);
    PyObject *path = read_string(&string);
    gd.variant_get_ptr_destructor(TYPE(STRING))(&string);
    PyObject *parts = path ? py.PyObject_CallMethod(path, "rpartition", "s", "/.build/") : NULL;
    bool added =
        parts && !py.PyList_Insert(py.PySys_GetObject("path"), 0, py.PyTuple_GetItem(parts, 0));
    py.Py_DecRef(parts);
    py.Py_DecRef(path);
    return added;
}

static PyObject *flush_output(PyObject *module, PyObject *unused) {
    fflush(stdout);
    return new_reference(NONE);
}

static bool start_binding(void) {
    static PyMethodDef functions[] = {{"flush_output", flush_output, METH_NOARGS}, {0}};
    PyObject *native = py.PyImport_AddModule("godot._native");
    return native && add_holders(native) && add_variants(native) && add_values(native) &&
           add_functions(native) && add_callbacks(native) &&
           !py.PyModule_AddFunctions(native, functions) &&
           !py.PyModule_AddObjectRef(native, "GET_PROC_ADDRESS",
                                     py.PyLong_FromVoidPtr((void *)get_proc_address)) &&
           !py.PyModule_AddObjectRef(native, "LIBRARY", py.PyLong_FromVoidPtr(this_library)) &&
           add_addon_to_path() && (boot = py.PyImport_ImportModule("godot._boot")) &&
           py.PyObject_CallMethod(boot, "initialize", NULL);
}

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    *py.Py_UTF8Mode = 1;
    /* Python finds its virtual environment and standard library from this name. */
    py.Py_SetProgramName(PYTHON_WIDE);
    py.Py_InitializeEx(0);
    if (!start_binding()) {
        py.PyErr_WriteUnraisable(NULL);
        REPORT("Python started, but the binding did not.");
        boot = NULL;
    }
    py.PyEval_SaveThread();
}

/* Python is never finalised: the engine frees some callables after this, its last word to us. */
static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !boot) return;
    PyGILState_STATE state = py.PyGILState_Ensure();
    if (!py.PyObject_CallMethod(boot, "deinitialize", NULL)) py.PyErr_WriteUnraisable(NULL);
    py.PyGILState_Release(state);
}

EXPORT GDExtensionBool pythonscript_init(GDExtensionInterfaceGetProcAddress find,
                                         GDExtensionClassLibraryPtr library,
                                         GDExtensionInitialization *initialization) {
#define FIND_ENGINE_FUNCTION(name, type) gd.name = (void *)find(#name);
    ENGINE_FUNCTIONS(FIND_ENGINE_FUNCTION)
    if (!open_python()) {
        gd.print_error(why_not_opened(), __func__, THIS_FILE, __LINE__, false);
        REPORT("Cannot open " PYTHON " or its library, " LIBPYTHON ".");
        return false;
    }
    pin_this_library();
    get_proc_address = find;
    this_library = library;
    *initialization = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL,
                                                  initialize, deinitialize};
    return true;
}
