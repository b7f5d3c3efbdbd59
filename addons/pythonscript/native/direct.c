/* The short way into the engine, for a call that takes and gives only numbers, values, names and
 * nodes: pointers to them go straight to the function, with no Variant in between. Whatever is
 * unusual about a call, every mistake included, is left to calls.c. */
#include "binding.h"

typedef union {
    GDExtensionBool flag;
    int64_t whole;
    double real;
    GDExtensionObjectPtr object;
    PyObject *name;      /* A reference to the holder of a StringName or a NodePath. */
    REAL components[16]; /* A Projection is the largest. */
} Slot;

static GDExtensionObjectPtr object_of(const Function *function, Py_ssize_t i, PyObject *given) {
    if (!py.PyType_IsSubtype(given->ob_type, function->classes[i])) return NULL;
    return live_object(held(given));
}

/* Where the engine is to read the argument, or NULL if that takes the long way. */
static void *pointer_to(const Function *function, Py_ssize_t i, PyObject *given, Slot *slot) {
    GDExtensionVariantType wanted = function->types[i];
    PyTypeObject *type = given->ob_type;
    int overflow;
    switch (wanted) {
    case TYPE(OBJECT): return (slot->object = object_of(function, i, given)) ? slot : NULL;
    case TYPE(BOOL):
        slot->flag = given == py._Py_TrueStruct;
        return type == py.PyBool_Type ? slot : NULL;
    case TYPE(INT):
        if (type != py.PyLong_Type) return NULL;
        slot->whole = py.PyLong_AsLongLongAndOverflow(given, &overflow);
        if (overflow || slot->whole < function->limits[2 * i]) return NULL;
        return slot->whole <= function->limits[2 * i + 1] ? slot : NULL;
    case TYPE(FLOAT): return read_number(given, &slot->real) ? slot : NULL;
    case TYPE(STRING_NAME):
    case TYPE(NODE_PATH):
        slot->name = type == py.PyUnicode_Type ? name_for(wanted, given) : NULL;
        return slot->name ? contents(held(slot->name)) : NULL;
    default:
        if (type != hooks.value_classes[wanted] || type_of(held(given)) != wanted) return NULL;
        return contents(held(given));
    }
}

static void drop_names(const Function *function, Slot *slots, Py_ssize_t count) {
    for (Py_ssize_t i = 0; function->has_names && i < count; i++)
        if (is_name(function->types[i])) py.Py_DecRef(slots[i].name);
}

static void dispatch(const Function *function, void **pointers, Slot *result) {
    void *target = (void *)(uintptr_t)function->direct_target;
    const GDExtensionConstTypePtr *all = (const GDExtensionConstTypePtr *)pointers;
    int count = function->count;
    switch ((Kind)function->kind) {
    case METHOD:
        gd.object_method_bind_ptrcall(target, ((Slot *)pointers[0])->object, all + 1, result);
        break;
    case STATIC_METHOD: gd.object_method_bind_ptrcall(target, NULL, all, result); break;
    case VALUE_METHOD:
        ((GDExtensionPtrBuiltInMethod)target)(pointers[0], all + 1, result, count - 1);
        break;
    case STATIC_VALUE_METHOD:
        ((GDExtensionPtrBuiltInMethod)target)(NULL, all, result, count);
        break;
    case GET: ((GDExtensionPtrGetter)target)(all[0], result); break;
    case SET: ((GDExtensionPtrSetter)target)(pointers[0], all[1]); break;
    case UTILITY: ((GDExtensionPtrUtilityFunction)target)(result, all, count); break;
    }
}

static PyObject *read_result(GDExtensionVariantType type, Slot *result) {
    switch (type) {
    case TYPE(NIL): return new_reference(NONE);
    case TYPE(BOOL): return py.PyBool_FromLong(result->flag);
    case TYPE(INT): return py.PyLong_FromLongLong(result->whole);
    case TYPE(FLOAT): return py.PyFloat_FromDouble(result->real);
    case TYPE(OBJECT): return read_node(result->object);
    default: return hold_copy(type, result);
    }
}

bool call_directly(const Function *function, PyObject *const *objects, PyObject **returned) {
    Slot slots[MAX_DIRECT_ARGUMENTS], result;
    void *pointers[MAX_DIRECT_ARGUMENTS];
    for (Py_ssize_t i = 0; i < function->count; i++) {
        if ((pointers[i] = pointer_to(function, i, objects[i], &slots[i]))) continue;
        drop_names(function, slots, i);
        return false;
    }
    result.whole = 0;
    Arguments none;
    none.count = 0;
    none.recursed_too_deeply = false;
    if (function->may_block) {
        Arguments *outer = outgoing;
        outgoing = &none;
        PyThreadState *thread = py.PyEval_SaveThread();
        dispatch(function, pointers, &result);
        py.PyEval_RestoreThread(thread);
        outgoing = outer;
    } else {
        dispatch(function, pointers, &result);
    }
    drop_names(function, slots, function->count);
    *returned =
        none.recursed_too_deeply ? raise_recursion() : read_result(function->result_type, &result);
    return true;
}
