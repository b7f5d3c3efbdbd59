/* Calls from the engine to Python. */
#include <stdlib.h>

#include "binding.h"

/* A custom Callable's data, as in godot/_runtime/callables.py. */
typedef struct {
    union {
        PyObject *function; /* Borrowed, and NULL once it has been collected. */
        uint64_t padding;
    };
    uint64_t owner;
    uint64_t identity[2];
} Lent;

static PyObject *entry_watcher; /* The debugger's, or NULL. */

static PyObject *read_argument(const Variant *variant) {
    for (Py_ssize_t i = 0; outgoing && i < outgoing->count; i++)
        if (outgoing->variants[i] == variant) return new_reference(outgoing->objects[i]);
    return read_variant(variant);
}

/* With a name, it is that method of `callable` that is called. */
static bool call_python(PyObject *callable, PyObject *name,
                        const GDExtensionConstVariantPtr *variants, GDExtensionInt count,
                        Variant *result) {
    if (entry_watcher) {
        PyObject *done = py.PyObject_CallObject(entry_watcher, NULL);
        if (!done) return false;
        py.Py_DecRef(done);
    }
    PyObject *few[MAX_ARGUMENTS], *returned = NULL;
    PyObject **objects = count < MAX_ARGUMENTS ? few : malloc((count + 1) * sizeof *few);
    if (!objects) return py.PyErr_NoMemory();
    objects[0] = callable;
    GDExtensionInt read = 0;
    while (read < count && (objects[read + 1] = read_argument(variants[read]))) read++;
    if (read == count)
        returned = name ? py.PyObject_VectorcallMethod(name, objects, count + 1, NULL)
                        : py.PyObject_Vectorcall(callable, objects + 1, count, NULL);
    if (type_of(result)) gd.variant_destroy(result);
    *result = (Variant){0};
    bool succeeded = returned && write_variant(returned, result);
    py.Py_DecRef(returned);
    while (read) py.Py_DecRef(objects[read--]);
    if (objects != few) free(objects);
    return succeeded;
}

/* Hands the exception to sys.unraisablehook. After a RecursionError there is no room to run that,
 * so the engine call that led here raises it instead. */
static void report(PyObject *culprit) {
    if (outgoing && py.PyErr_ExceptionMatches(*py.PyExc_RecursionError)) {
        py.PyErr_Clear();
        outgoing->recursed_too_deeply = true;
    } else {
        py.PyErr_WriteUnraisable(culprit);
    }
}

/* An exception is reported, and the engine hears that the call went well. */
static void call_callable(void *data, const GDExtensionConstVariantPtr *arguments,
                          GDExtensionInt count, GDExtensionVariantPtr result,
                          GDExtensionCallError *error) {
    PyGILState_STATE state = py.PyGILState_Ensure();
    PyObject *callable = new_reference(((Lent *)data)->function);
    if (callable && !call_python(callable, NULL, arguments, count, result)) report(callable);
    py.Py_DecRef(callable);
    py.PyGILState_Release(state);
    *error = (GDExtensionCallError){GDEXTENSION_CALL_OK};
}

/* A script instance's data is this list, as in godot/_runtime/instance.py. */
enum { FIND_METHOD, HAS_METHOD, SHORTCUTS, TARGET };

/* True if the instance's method of this name can simply be called, False if there is none, and
 * NULL if Python has to be asked. */
static PyObject *shortcut(PyObject *data, PyObject *name) {
    return py.PyDict_GetItemWithError(py.PyList_GetItem(data, SHORTCUTS), name);
}

static PyObject *ask(PyObject *data, int question, PyObject *name) {
    return py.PyObject_CallFunctionObjArgs(py.PyList_GetItem(data, question), name, NULL);
}

static void call_method(void *data, GDExtensionConstStringNamePtr name,
                        const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError *error) {
    PyGILState_STATE state = py.PyGILState_Ensure();
    PyObject *text = read_string_name(name), *callable = NULL;
    PyObject *known = text ? shortcut(data, text) : NULL;
    if (known == py._Py_TrueStruct)
        callable = py.PyObject_CallObject(py.PyList_GetItem(data, TARGET), NULL);
    else if (text)
        callable = known ? new_reference(NONE) : ask(data, FIND_METHOD, text);
    *error = (GDExtensionCallError){callable == NONE ? GDEXTENSION_CALL_ERROR_INVALID_METHOD : 0};
    if (!callable ||
        (callable != NONE && !call_python(callable, known ? text : NULL, arguments, count, result)))
        report(callable);
    py.Py_DecRef(callable);
    py.Py_DecRef(text);
    py.PyGILState_Release(state);
}

/* The engine asks this before it hands a signal to a method. */
static GDExtensionBool has_method(void *data, GDExtensionConstStringNamePtr name) {
    PyGILState_STATE state = py.PyGILState_Ensure();
    PyObject *text = read_string_name(name);
    PyObject *answer = text ? new_reference(shortcut(data, text)) : NULL;
    if (text && !answer) answer = ask(data, HAS_METHOD, text);
    if (!answer) report(NULL);
    bool has = answer == py._Py_TrueStruct;
    py.Py_DecRef(answer);
    py.Py_DecRef(text);
    py.PyGILState_Release(state);
    return has;
}

static GDExtensionBool is_valid(void *data) {
    const Lent *lent = data;
    return lent->function && (!lent->owner || gd.object_get_instance_from_id(lent->owner));
}

static GDExtensionBool are_equal(void *first, void *second) {
    const Lent *a = first, *b = second;
    return a == b || (a->function && b->function && a->owner == b->owner &&
                      a->identity[0] == b->identity[0] && a->identity[1] == b->identity[1]);
}

static uint32_t hash(void *data) {
    const Lent *lent = data;
    return (lent->identity[0] >> 4) * 31 + (lent->identity[1] >> 4);
}

static PyObject *native_watch_entries(PyObject *module, PyObject *watcher) {
    entry_watcher = watcher == NONE ? NULL : new_reference(watcher);
    return new_reference(NONE);
}

bool add_callbacks(PyObject *module) {
    static PyMethodDef functions[] = {{"watch_entries", native_watch_entries, METH_O}, {0}};
    if (py.PyModule_AddFunctions(module, functions)) return false;
#define ADD(name, type, function) \
    !py.PyModule_AddObjectRef(module, name, py.PyLong_FromVoidPtr((type){function}))
    return ADD("CALL_CALLABLE", GDExtensionCallableCustomCall, call_callable) &&
           ADD("CALLABLE_IS_VALID", GDExtensionCallableCustomIsValid, is_valid) &&
           ADD("CALLABLES_ARE_EQUAL", GDExtensionCallableCustomEqual, are_equal) &&
           ADD("HASH_CALLABLE", GDExtensionCallableCustomHash, hash) &&
           ADD("HAS_METHOD", GDExtensionScriptInstanceHasMethod, has_method) &&
           ADD("CALL_METHOD", GDExtensionScriptInstanceCall, call_method);
}
