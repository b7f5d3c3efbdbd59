/* Conversion between Python objects and Variants. Scalars, strings, value types and objects that
 * Python already knows are converted here; everything else goes to Python's hooks. */
#include "binding.h"

Hooks hooks;

GDExtensionVariantFromTypeConstructorFunc from_type[TYPE(VARIANT_MAX)];
static GDExtensionVariantGetInternalPtrFunc internal_pointer[TYPE(VARIANT_MAX)];
static GDExtensionPtrConstructor string_from_name;
static GDExtensionPtrDestructor destroy_string;

void *contents(const Variant *variant) {
    return internal_pointer[type_of(variant)]((Variant *)variant);
}

PyObject *read_string(GDExtensionConstStringPtr string) {
    GDExtensionInt length = gd.string_to_utf32_chars(string, NULL, 0);
    const char *text = length ? (const char *)gd.string_operator_index_const(string, 0) : "";
    int little_endian = -1;
    return py.PyUnicode_DecodeUTF32(text, length * sizeof(char32_t), "replace", &little_endian);
}

PyObject *decode_string_name(GDExtensionConstStringNamePtr name) {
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
 * of a weak reference to that one, and of its class. A `spare` copy of the Variant is used up. */
static PyObject *counted_twin(PyObject *entry, const Variant *variant, Variant *spare) {
    PyObject *twin = py.PyObject_CallObject(py.PyList_GetItem(entry, 0), NULL);
    if (twin != NONE) return twin;
    py.Py_DecRef(twin);
    Variant copy;
    if (spare) {
        copy = *spare;
        *spare = (Variant){0};
    } else {
        gd.variant_new_copy(&copy, variant);
    }
    twin = hold((PyTypeObject *)py.PyList_GetItem(entry, 1), copy);
    PyObject *weak = twin ? py.PyWeakref_NewRef(twin, NULL) : NULL;
    if (weak && !py.PyList_SetItem(entry, 0, weak)) return twin;
    py.Py_DecRef(twin);
    return NULL;
}

/* A new reference to the object's Python twin, or NULL with no error if it never had one. */
static PyObject *known_object(const Variant *variant, Variant *spare) {
    PyObject *id = py.PyLong_FromLongLong(gd.variant_get_object_instance_id(variant));
    if (!id) return NULL;
    PyObject *entry =
        is_counted_object(variant) ? py.PyDict_GetItemWithError(hooks.counted, id) : NULL;
    PyObject *twin = entry ? counted_twin(new_reference(entry), variant, spare)
                           : new_reference(py.PyDict_GetItemWithError(hooks.lasting, id));
    py.Py_DecRef(entry);
    py.Py_DecRef(id);
    return twin;
}

PyObject *read_variant(const Variant *variant) {
    GDExtensionVariantType type = type_of(variant);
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
        if ((object = known_object(variant, NULL)) || py.PyErr_Occurred()) return object;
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

PyObject *read_node(GDExtensionObjectPtr node) {
    if (!node) return new_reference(NONE);
    PyObject *id = py.PyLong_FromLongLong(gd.object_get_instance_id(node));
    PyObject *twin = id ? new_reference(py.PyDict_GetItemWithError(hooks.lasting, id)) : NULL;
    py.Py_DecRef(id);
    if (twin || !id) return twin;
    Variant variant;
    from_type[TYPE(OBJECT)](&variant, &node);
    return consume_variant(&variant);
}

PyObject *consume_variant(Variant *variant) {
    GDExtensionVariantType type = type_of(variant);
    if (hooks.value_classes[type]) return hold(hooks.value_classes[type], *variant);
    bool is_counted = type == TYPE(OBJECT) && is_counted_object(variant); /* So it is alive. */
    PyObject *object = is_counted ? known_object(variant, variant) : NULL;
    if (!object && !(is_counted && py.PyErr_Occurred())) object = read_variant(variant);
    /* An object that was read has another holder now, so this frees nothing and can be quick. */
    if (object && type == TYPE(OBJECT) && is_holder(object))
        gd.variant_destroy(variant);
    else
        destroy(variant);
    return object;
}

static bool write_argument(PyObject *object, GDExtensionVariantType wanted, Variant *variant) {
    bool is_text = object->ob_type == py.PyUnicode_Type;
    PyObject *name = is_text && is_name(wanted) ? name_for(wanted, object) : NULL;
    if (!name) return write_variant(object, variant);
    gd.variant_new_copy(variant, held(name));
    py.Py_DecRef(name);
    return true;
}

bool convert_arguments(Arguments *arguments, PyObject *const *objects, Py_ssize_t count,
                       const Function *receiver) {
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
        GDExtensionVariantType wanted = receiver && i < receiver->count ? receiver->types[i] : 0;
        if (!is_held && !write_argument(objects[i], wanted, &arguments->scratch[i])) {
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
    if (!py.PyArg_ParseTuple(args, "OOOOOOOOK", &classes, &hooks.lasting, &hooks.counted,
                             &hooks.given_callables, &hooks.to_variant, &hooks.from_variant,
                             &hooks.order_keywords, &hooks.method_type, &hooks.get_reference_count))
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
    return py.PyLong_FromVoidPtr(type_of(held(holder)) ? contents(held(holder)) : NULL);
}

static PyObject *native_type_of(PyObject *module, PyObject *holder) {
    return py.PyLong_FromLongLong(type_of(held(holder)));
}

static PyObject *native_instance_id(PyObject *module, PyObject *holder) {
    return py.PyLong_FromLongLong(gd.variant_get_object_instance_id(held(holder)));
}

static PyObject *native_is_alive(PyObject *module, PyObject *object) {
    return py.PyBool_FromLong(is_holder(object) && live_object(held(object)));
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
        {0},
    };
    for (int type = TYPE(BOOL); type < TYPE(VARIANT_MAX); type++) {
        from_type[type] = gd.get_variant_from_type_constructor(type);
        internal_pointer[type] = gd.variant_get_ptr_internal_getter(type);
    }
    Variant probe;
    from_type[TYPE(FLOAT)](&probe, &(double){1});
    if (type_of(&probe) != gd.variant_get_type(&probe))
        return py.PyErr_Format(*py.PyExc_TypeError, "this engine's Variant is laid out otherwise");
    string_from_name = gd.variant_get_ptr_constructor(TYPE(STRING), STRING_FROM_NAME_CONSTRUCTOR);
    destroy_string = gd.variant_get_ptr_destructor(TYPE(STRING));
    return !py.PyModule_AddFunctions(module, functions);
}
