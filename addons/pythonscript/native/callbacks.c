/* Calls from the engine to Python. */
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

static bool call_python(PyObject *callable, const GDExtensionConstVariantPtr *variants,
                        GDExtensionInt count, Variant *result) {
    if (entry_watcher) {
        PyObject *done = py.PyObject_CallObject(entry_watcher, NULL);
        if (!done) return false;
        py.Py_DecRef(done);
    }
    PyObject *arguments = py.PyTuple_New(count);
    bool converted = arguments;
    for (GDExtensionInt i = 0; converted && i < count; i++) {
        PyObject *argument = read_argument(variants[i]);
        converted = argument && !py.PyTuple_SetItem(arguments, i, argument);
    }
    PyObject *returned = converted ? py.PyObject_CallObject(callable, arguments) : NULL;
    gd.variant_destroy(result);
    *result = (Variant){0};
    bool succeeded = returned && write_variant(returned, result);
    py.Py_DecRef(returned);
    py.Py_DecRef(arguments);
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
    if (callable && !call_python(callable, arguments, count, result)) report(callable);
    py.Py_DecRef(callable);
    py.PyGILState_Release(state);
    *error = (GDExtensionCallError){GDEXTENSION_CALL_OK};
}

/* A script instance's data is a Python function from a name to a bound method or None. */
static void call_method(void *find_method, GDExtensionConstStringNamePtr name,
                        const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError *error) {
    PyGILState_STATE state = py.PyGILState_Ensure();
    PyObject *text = read_string_name(name);
    PyObject *method = text ? py.PyObject_CallFunctionObjArgs(find_method, text, NULL) : NULL;
    *error = (GDExtensionCallError){method == NONE ? GDEXTENSION_CALL_ERROR_INVALID_METHOD : 0};
    if (!method || (method != NONE && !call_python(method, arguments, count, result)))
        report(method);
    py.Py_DecRef(method);
    py.Py_DecRef(text);
    py.PyGILState_Release(state);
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
           ADD("CALL_METHOD", GDExtensionScriptInstanceCall, call_method);
}
