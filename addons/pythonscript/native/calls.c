/* Calls from Python to the engine, with any arguments. direct.c has a shorter way for some. */
#include "binding.h"

/* The engine passes a signal's Variants on by address. By that address a Python receiver is given
 * the sender's own objects, so that enum members, tuples and lists arrive as they were sent. */
_Thread_local Arguments *outgoing;

static bool accepts(const Function *function, const Arguments *arguments, Py_ssize_t i) {
    const Variant *variant = arguments->variants[i];
    GDExtensionVariantType given = type_of(variant);
    if (given == TYPE(OBJECT) && !live_object(variant)) return false;
    if (i >= function->count) return true;
    GDExtensionVariantType wanted = function->types[i];
    if (wanted == TYPE(INT) && !fits(variant, function->limits[2 * i], function->limits[2 * i + 1]))
        return false;
    bool is_int_vector = wanted == TYPE(VECTOR2I) || wanted == TYPE(VECTOR3I) ||
                         wanted == TYPE(VECTOR4I) || wanted == TYPE(RECT2I);
    if (is_int_vector && !fits(variant, INT32_MIN, INT32_MAX)) return false;
    if (given != wanted) {
        bool is_receiver = i == 0 && function->kind == METHOD;
        return !is_receiver && gd.variant_can_convert_strict(given, wanted);
    }
    if (wanted != TYPE(OBJECT)) return true;
    PyTypeObject *wanted_class = function->classes[i];
    return !wanted_class || py.PyType_IsSubtype(arguments->objects[i]->ob_type, wanted_class);
}

/* The engine converts a list's items without a word, whatever is lost. */
static bool accepts_items(const Function *function, const Arguments *arguments, Py_ssize_t i) {
    if (i >= function->count || function->types[i] < TYPE(DICTIONARY)) return true;
    GDExtensionVariantType given = type_of(arguments->variants[i]);
    if (given != TYPE(ARRAY) || is_holder(arguments->objects[i])) return true;
    PyObject *done =
        py.PyObject_CallMethod(function->signature, "check_items", "nO", i, arguments->objects[i]);
    py.Py_DecRef(done);
    return done;
}

/* An object that is given a Callable may keep it: see godot/_runtime/cycles.py. */
static void note_callable(const Arguments *arguments, Py_ssize_t i) {
    const Variant *receiver = arguments->variants[0];
    if (type_of(arguments->variants[i]) != TYPE(CALLABLE) || type_of(receiver) != TYPE(OBJECT))
        return;
    int64_t number = gd.variant_get_object_instance_id(receiver);
    if (number >= 0) return; /* It is not reference-counted. */
    PyObject *id = py.PyLong_FromLongLong(number);
    if (!id || py.PySet_Add(hooks.given_callables, id)) py.PyErr_Clear();
    py.Py_DecRef(id);
}

/* Utility functions take pointers to values of exactly their types, not Variants. */
static void call_utility(const Function *function, const Arguments *arguments, Variant *result) {
    Variant exact[MAX_ARGUMENTS];
    GDExtensionConstTypePtr pointers[MAX_ARGUMENTS];
    GDExtensionCallError error;
    for (Py_ssize_t i = 0; i < arguments->count; i++) {
        pointers[i] = arguments->variants[i];
        exact[i] = (Variant){0};
        if (i >= function->count || !function->types[i]) continue;
        gd.variant_construct(function->types[i], &exact[i], &pointers[i], 1, &error);
        pointers[i] = contents(&exact[i]);
    }
    if (function->result_type) gd.variant_construct(function->result_type, result, NULL, 0, &error);
    ((GDExtensionPtrUtilityFunction)(uintptr_t)function->target)(
        function->result_type ? contents(result) : result, pointers, arguments->count);
    for (Py_ssize_t i = 0; i < arguments->count; i++) gd.variant_destroy(&exact[i]);
}

static int dispatch(const Function *function, const Arguments *arguments, Variant *result) {
    const GDExtensionConstVariantPtr *all = (const GDExtensionConstVariantPtr *)arguments->variants;
    Py_ssize_t count = arguments->count;
    void *target = (void *)(uintptr_t)function->target;
    GDExtensionConstStringNamePtr name = function->name;
    GDExtensionCallError error = {0};
    GDExtensionBool valid = true;
    switch ((Kind)function->kind) {
    case METHOD: {
        GDExtensionObjectPtr object = live_object(all[0]); /* Another thread may have freed it. */
        if (!object) return GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL;
        gd.object_method_bind_call(target, object, all + 1, count - 1, result, &error);
        break;
    }
    case STATIC_METHOD: gd.object_method_bind_call(target, NULL, all, count, result, &error); break;
    case VALUE_METHOD:
        gd.variant_call((void *)all[0], name, all + 1, count - 1, result, &error);
        break;
    case STATIC_VALUE_METHOD:
        gd.variant_call_static(function->target, name, all, count, result, &error);
        break;
    case GET: gd.variant_get_named(all[0], name, result, &valid); break;
    case SET: gd.variant_set_named((void *)all[0], name, all[1], &valid); break;
    case UTILITY: call_utility(function, arguments, result); break;
    }
    return valid ? error.error : GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT;
}

PyObject *raise_recursion(void) {
    return py.PyErr_Format(*py.PyExc_RecursionError, "a callback recursed too deeply");
}

PyObject *call_with_variants(const Function *function, PyObject *const *objects, Py_ssize_t count) {
    Arguments arguments;
    if (!convert_arguments(&arguments, objects, count, function)) return NULL;
    /* Checked here because the engine would go on with a zero value, and complain afterwards. */
    for (Py_ssize_t i = 0; i < count; i++) {
        bool is_accepted = accepts(function, &arguments, i);
        if (is_accepted && accepts_items(function, &arguments, i)) {
            note_callable(&arguments, i);
            continue;
        }
        release_arguments(&arguments);
        if (is_accepted) return NULL;
        return py.PyObject_CallMethod(function->signature, "raise_rejected", "nO", i, objects[i]);
    }
    Arguments *outer = outgoing;
    outgoing = &arguments;
    Variant result = {0};
    PyThreadState *thread = function->may_block ? py.PyEval_SaveThread() : NULL;
    int error = dispatch(function, &arguments, &result);
    if (thread) py.PyEval_RestoreThread(thread);
    outgoing = outer;
    release_arguments(&arguments);
    if (!error && !arguments.recursed_too_deeply) return consume_variant(&result);
    gd.variant_destroy(&result);
    if (!error) return raise_recursion();
    return py.PyObject_CallMethod(function->signature, "raise_failed", "i", error);
}
