/* Conversion between Python objects and Variants. Scalars, strings, value types and objects that
 * Python already knows are converted here; everything else goes to Python's hooks. */
#include "binding.h"

Hooks hooks;
PyTypeObject *holder_type;

static Holder holders = {.previous = &holders, .next = &holders};
static GDExtensionVariantFromTypeConstructorFunc from_type[TYPE(VARIANT_MAX)];
static GDExtensionVariantGetInternalPtrFunc internal_pointer[TYPE(VARIANT_MAX)];
static GDExtensionPtrConstructor string_from_name;
static GDExtensionPtrDestructor destroy_string;

void *contents(const Variant *variant) {
    return internal_pointer[gd.variant_get_type(variant)]((Variant *)variant);
}

/* Freeing an object can run Python, which must not see an exception that is on its way up. It
 * also takes locks that a loading thread may hold while it waits for the GIL. */
static void destroy(Variant *variant) {
    GDExtensionVariantType kind = gd.variant_get_type(variant);
    if (kind < TYPE(OBJECT)) {
        if (kind > TYPE(FLOAT)) gd.variant_destroy(variant);
        return;
    }
    PyObject *type, *error, *traceback;
    py.PyErr_Fetch(&type, &error, &traceback);
    PyThreadState *thread = py.PyEval_SaveThread();
    gd.variant_destroy(variant);
    py.PyEval_RestoreThread(thread);
    py.PyErr_Restore(type, error, traceback);
}

PyObject *hold(PyTypeObject *type, Variant moved) {
    Holder *holder = (Holder *)py.PyType_GenericAlloc(type, 0);
    if (!holder) {
        gd.variant_destroy(&moved);
        return NULL;
    }
    holder->variant = moved;
    holder->previous = &holders;
    holder->next = holders.next;
    holders.next = holders.next->previous = holder;
    return &holder->base;
}

static void release(Holder *holder) {
    Variant variant = holder->variant;
    holder->variant = (Variant){0};
    holder->previous->next = holder->next;
    holder->next->previous = holder->previous;
    holder->previous = holder->next = holder;
    destroy(&variant);
}

static PyObject *holder_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    return hold(type, (Variant){0});
}

static void holder_dealloc(PyObject *self) {
    PyTypeObject *type = self->ob_type;
    release((Holder *)self);
    ((void (*)(void *))py.PyType_GetSlot(type, Py_tp_free))(self);
    py.Py_DecRef((PyObject *)type);
}

PyObject *read_string(GDExtensionConstStringPtr string) {
    GDExtensionInt length = gd.string_to_utf32_chars(string, NULL, 0);
    const char *text = length ? (const char *)gd.string_operator_index_const(string, 0) : "";
    int little_endian = -1;
    return py.PyUnicode_DecodeUTF32(text, length * sizeof(char32_t), "replace", &little_endian);
}

PyObject *read_string_name(GDExtensionConstStringNamePtr name) {
    void *string;
    string_from_name(&string, &name);
    PyObject *text = read_string(&string);
    destroy_string(&string);
    return text;
}

static bool write_string(PyObject *object, Variant *variant) {
    Py_ssize_t size;
    const char *text = py.PyUnicode_AsUTF8AndSize(object, &size);
    if (!text) return false;
    void *string;
    gd.string_new_with_utf8_chars_and_len2(&string, text, size);
    from_type[TYPE(STRING)](variant, &string);
    destroy_string(&string);
    return true;
}

bool write_variant(PyObject *object, Variant *variant) {
    PyTypeObject *type = object->ob_type;
    *variant = (Variant){0};
    if (type == py.PyFloat_Type) {
        from_type[TYPE(FLOAT)](variant, &(double){py.PyFloat_AsDouble(object)});
    } else if (type == py.PyLong_Type) {
        int64_t number = py.PyLong_AsLongLong(object);
        if (number == -1 && py.PyErr_Occurred()) return false;
        from_type[TYPE(INT)](variant, &number);
    } else if (type == py.PyBool_Type) {
        from_type[TYPE(BOOL)](variant, &(GDExtensionBool){py.PyLong_AsLongLong(object)});
    } else if (type == py.PyUnicode_Type) {
        return write_string(object, variant);
    } else if (is_holder(object)) {
        gd.variant_new_copy(variant, held(object));
    } else if (object != NONE) {
        PyObject *simpler = py.PyObject_CallFunctionObjArgs(hooks.to_variant, object, NULL);
        bool written = simpler && write_variant(simpler, variant);
        py.Py_DecRef(simpler);
        return written;
    }
    return true;
}

/* The twin of a reference-counted object, made anew if the last one has died. `entry` is a list
 * of a weak reference to that one, and of its class. */
static PyObject *counted_twin(PyObject *entry, const Variant *variant) {
    PyObject *twin = py.PyObject_CallObject(py.PyList_GetItem(entry, 0), NULL);
    if (twin != NONE) return twin;
    py.Py_DecRef(twin);
    Variant copy;
    gd.variant_new_copy(&copy, variant);
    twin = hold((PyTypeObject *)py.PyList_GetItem(entry, 1), copy);
    PyObject *weak = twin ? py.PyWeakref_NewRef(twin, NULL) : NULL;
    if (weak && !py.PyList_SetItem(entry, 0, weak)) return twin;
    py.Py_DecRef(twin);
    return NULL;
}

/* A new reference to the object's Python twin, or NULL with no error if it never had one. */
static PyObject *known_object(const Variant *variant) {
    PyObject *id = py.PyLong_FromLongLong(gd.variant_get_object_instance_id(variant));
    if (!id) return NULL;
    PyObject *twin = new_reference(py.PyDict_GetItem(hooks.lasting, id));
    PyObject *entry = twin ? NULL : new_reference(py.PyDict_GetItem(hooks.counted, id));
    if (entry) twin = counted_twin(entry, variant);
    py.Py_DecRef(entry);
    py.Py_DecRef(id);
    return twin;
}

PyObject *read_variant(const Variant *variant) {
    GDExtensionVariantType type = gd.variant_get_type(variant);
    void *value = type ? internal_pointer[type]((Variant *)variant) : NULL;
    PyObject *object;
    switch (type) {
    case TYPE(NIL): return new_reference(NONE);
    case TYPE(BOOL): return py.PyBool_FromLong(*(GDExtensionBool *)value);
    case TYPE(INT): return py.PyLong_FromLongLong(*(int64_t *)value);
    case TYPE(FLOAT): return py.PyFloat_FromDouble(*(double *)value);
    case TYPE(STRING): return read_string(value);
    case TYPE(STRING_NAME): return read_string_name(value);
    case TYPE(OBJECT):
        if (!live_object(variant)) return new_reference(NONE);
        if ((object = known_object(variant)) || py.PyErr_Occurred()) return object;
    default: break;
    }
    Variant copy;
    gd.variant_new_copy(&copy, variant);
    if (hooks.value_classes[type]) return hold(hooks.value_classes[type], copy);
    PyObject *raw = hold(holder_type, copy);
    object = raw ? py.PyObject_CallFunctionObjArgs(hooks.from_variant, raw, NULL) : NULL;
    py.Py_DecRef(raw);
    return object;
}

PyObject *consume_variant(Variant *variant) {
    GDExtensionVariantType type = gd.variant_get_type(variant);
    if (hooks.value_classes[type]) return hold(hooks.value_classes[type], *variant);
    PyObject *object = read_variant(variant);
    /* An object that was read has another holder now, so this frees nothing and can be quick. */
    if (object && type == TYPE(OBJECT) && is_holder(object))
        gd.variant_destroy(variant);
    else
        destroy(variant);
    return object;
}

bool convert_arguments(Arguments *arguments, PyObject *const *objects, Py_ssize_t count) {
    if (count > MAX_ARGUMENTS) {
        py.PyErr_Format(*py.PyExc_TypeError, "an engine call takes at most %d arguments",
                        MAX_ARGUMENTS);
        return false;
    }
    arguments->objects = objects;
    arguments->recursed_too_deeply = false;
    for (Py_ssize_t i = arguments->count = 0; i < count; arguments->count = ++i) {
        bool is_held = is_holder(objects[i]);
        arguments->variants[i] = is_held ? held(objects[i]) : &arguments->scratch[i];
        if (!is_held && !write_variant(objects[i], &arguments->scratch[i])) {
            release_arguments(arguments);
            return false;
        }
    }
    return true;
}

void release_arguments(Arguments *arguments) {
    for (Py_ssize_t i = 0; i < arguments->count; i++)
        if (arguments->variants[i] == &arguments->scratch[i]) destroy(&arguments->scratch[i]);
}

static PyObject *native_configure(PyObject *module, PyObject *args) {
    PyObject *classes;
    if (!py.PyArg_ParseTuple(args, "OOOOOOO", &classes, &hooks.lasting, &hooks.counted,
                             &hooks.given_callables, &hooks.to_variant, &hooks.from_variant,
                             &hooks.order_keywords))
        return NULL;
    for (int type = 0; type < TYPE(VARIANT_MAX); type++) {
        PyObject *found = py.PyList_GetItem(classes, type);
        hooks.value_classes[type] = found == NONE ? NULL : (PyTypeObject *)found;
    }
    py.Py_IncRef(args);
    return new_reference(NONE);
}

static PyObject *native_hold(PyObject *module, PyObject *args) {
    PyObject *type, *object;
    Variant variant;
    if (!py.PyArg_ParseTuple(args, "OO", &type, &object) || !write_variant(object, &variant))
        return NULL;
    return hold((PyTypeObject *)type, variant);
}

static PyObject *native_read(PyObject *module, PyObject *address) {
    return read_variant(py.PyLong_AsVoidPtr(address));
}

static PyObject *native_read_name(PyObject *module, PyObject *address) {
    return read_string_name(py.PyLong_AsVoidPtr(address));
}

static PyObject *native_address(PyObject *module, PyObject *holder) {
    return py.PyLong_FromVoidPtr(held(holder));
}

static PyObject *native_contents(PyObject *module, PyObject *holder) {
    return py.PyLong_FromVoidPtr(gd.variant_get_type(held(holder)) ? contents(held(holder)) : NULL);
}

static PyObject *native_type_of(PyObject *module, PyObject *holder) {
    return py.PyLong_FromLongLong(gd.variant_get_type(held(holder)));
}

static PyObject *native_instance_id(PyObject *module, PyObject *holder) {
    return py.PyLong_FromLongLong(gd.variant_get_object_instance_id(held(holder)));
}

static PyObject *native_is_alive(PyObject *module, PyObject *object) {
    return py.PyBool_FromLong(is_holder(object) && live_object(held(object)));
}

static PyObject *native_instances(PyObject *module, PyObject *type) {
    PyObject *found = py.PyList_New(0);
    for (Holder *each = holders.next; found && each != &holders; each = each->next) {
        if (each->base.ob_type != (PyTypeObject *)type || !each->base.ob_refcnt) continue;
        if (!py.PyList_Append(found, &each->base)) continue;
        py.Py_DecRef(found);
        found = NULL;
    }
    return found;
}

static PyObject *native_release(PyObject *module, PyObject *holder) {
    release((Holder *)holder);
    return new_reference(NONE);
}

static PyObject *native_release_all(PyObject *module, PyObject *unused) {
    while (holders.next != &holders) release(holders.next);
    return new_reference(NONE);
}

bool add_variants(PyObject *module) {
    static PyMethodDef functions[] = {
        {"configure", native_configure, METH_VARARGS},
        {"hold", native_hold, METH_VARARGS},
        {"read", native_read, METH_O},
        {"read_name", native_read_name, METH_O},
        {"address", native_address, METH_O},
        {"contents", native_contents, METH_O},
        {"type_of", native_type_of, METH_O},
        {"instance_id", native_instance_id, METH_O},
        {"is_alive", native_is_alive, METH_O},
        {"instances", native_instances, METH_O},
        {"release", native_release, METH_O},
        {"release_all", native_release_all, METH_NOARGS},
        {0},
    };
    static PyType_Slot slots[] = {{Py_tp_new, holder_new}, {Py_tp_dealloc, holder_dealloc}, {0}};
    static PyType_Spec spec = {"godot.Variant", sizeof(Holder), 0, Py_TPFLAGS_BASETYPE, slots};
    for (int type = TYPE(BOOL); type < TYPE(VARIANT_MAX); type++) {
        from_type[type] = gd.get_variant_from_type_constructor(type);
        internal_pointer[type] = gd.variant_get_ptr_internal_getter(type);
    }
    string_from_name = gd.variant_get_ptr_constructor(TYPE(STRING), STRING_FROM_NAME_CONSTRUCTOR);
    destroy_string = gd.variant_get_ptr_destructor(TYPE(STRING));
    holder_type = (PyTypeObject *)py.PyType_FromSpecWithBases(&spec, NULL);
    return holder_type && !py.PyModule_AddObjectRef(module, "Variant", (PyObject *)holder_type) &&
           !py.PyModule_AddFunctions(module, functions);
}
