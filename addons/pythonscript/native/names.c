/* The names that cross most often are converted once. */
#include "binding.h"

#define MOST_NAMES 2048
#define PLACES 512

/* From a str to the holder of its StringName, and of its NodePath. */
static PyObject *engine_names[2];

/* Equal StringNames are one address. The holder keeps another name from getting that. */
static struct {
    void *address;
    PyObject *holder, *text;
} python_names[PLACES];

static PyObject *make_name(GDExtensionVariantType type, PyObject *text) {
    Variant string, name;
    GDExtensionCallError error;
    if (!write_variant(text, &string)) return NULL;
    gd.variant_construct(type, &name, &(GDExtensionConstVariantPtr){&string}, 1, &error);
    gd.variant_destroy(&string);
    return hold(holder_type, name);
}

PyObject *name_for(GDExtensionVariantType type, PyObject *text) {
    PyObject **known = &engine_names[type == TYPE(NODE_PATH)];
    PyObject *name = *known ? py.PyDict_GetItemWithError(*known, text) : NULL;
    if (name) return new_reference(name);
    if (!*known || py.PyDict_Size(*known) > MOST_NAMES) {
        PyObject *full = *known;
        *known = py.PyDict_New();
        py.Py_DecRef(full);
    }
    name = *known ? make_name(type, text) : NULL;
    if (!name || py.PyDict_SetItem(*known, text, name)) py.PyErr_Clear();
    return name;
}

PyObject *read_string_name(GDExtensionConstStringNamePtr name) {
    void *address = *(void *const *)name;
    int place = ((uintptr_t)address >> 4) * 2654435761u / 65536 % PLACES;
    PyObject *old_holder = python_names[place].holder, *old_text = python_names[place].text;
    if (old_holder && python_names[place].address == address && type_of(held(old_holder)))
        return new_reference(old_text);
    PyObject *text = decode_string_name(name);
    PyObject *holder = text ? hold_copy(TYPE(STRING_NAME), name) : NULL;
    if (!holder) {
        py.Py_DecRef(text);
        return NULL;
    }
    py.PyUnicode_InternInPlace(&text); /* Python looks attributes up faster by those. */
    old_holder = python_names[place].holder, old_text = python_names[place].text;
    python_names[place].address = address;
    python_names[place].holder = holder;
    python_names[place].text = new_reference(text);
    py.Py_DecRef(old_holder);
    py.Py_DecRef(old_text);
    return text;
}
