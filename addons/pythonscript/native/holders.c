/* The Python objects that hold a Variant: values, engine objects, and bare ones. */
#include "binding.h"

#define MOST_SPARES 64

PyTypeObject *holder_type;

static Holder holders = {.previous = &holders, .next = &holders};

/* Vectors come and go by the million, so those that have ended are used again. */
static struct {
    int count;
    Holder *holders[MOST_SPARES];
} spares[TYPE(VECTOR3I) + 1];

static bool is_small_value(GDExtensionVariantType type) {
    return TYPE(VECTOR2) <= type && type <= TYPE(VECTOR3I);
}

static bool may_free_an_object(const Variant *variant) {
    if (type_of(variant) != TYPE(OBJECT)) return true;
    if (!is_counted_object(variant)) return false;
    GDExtensionObjectPtr counted = *(GDExtensionObjectPtr *)contents(variant);
    int64_t count = 0;
    void *method = (void *)(uintptr_t)hooks.get_reference_count;
    if (counted && method) gd.object_method_bind_ptrcall(method, counted, NULL, &count);
    return count < 2;
}

/* Freeing an object can run Python, which must not see an exception that is on its way up. It
 * also takes locks that a loading thread may hold while it waits for the GIL. */
void destroy(Variant *variant) {
    GDExtensionVariantType kind = type_of(variant);
    if (kind < TYPE(OBJECT)) {
        if (kind > TYPE(FLOAT) && !is_small_value(kind)) gd.variant_destroy(variant);
        return;
    }
    PyObject *type, *error, *traceback;
    py.PyErr_Fetch(&type, &error, &traceback);
    PyThreadState *thread = may_free_an_object(variant) ? py.PyEval_SaveThread() : NULL;
    gd.variant_destroy(variant);
    if (thread) py.PyEval_RestoreThread(thread);
    py.PyErr_Restore(type, error, traceback);
}

static Holder *enlist(Holder *holder) {
    holder->previous = &holders;
    holder->next = holders.next;
    return holders.next = holders.next->previous = holder;
}

static void delist(Holder *holder) {
    holder->previous->next = holder->next;
    holder->next->previous = holder->previous;
    holder->previous = holder->next = holder;
}

PyObject *hold(PyTypeObject *type, Variant moved) {
    Holder *holder = (Holder *)py.PyType_GenericAlloc(type, 0);
    if (!holder) {
        gd.variant_destroy(&moved);
        return NULL;
    }
    holder->variant = moved;
    return &enlist(holder)->base;
}

PyObject *hold_copy(GDExtensionVariantType type, const void *value) {
    Holder *holder;
    if (is_small_value(type) && spares[type].count) {
        holder = spares[type].holders[--spares[type].count];
        holder->base.ob_refcnt = 1;
    } else {
        PyTypeObject *class = hooks.value_classes[type];
        if (!(holder = (Holder *)py.PyType_GenericAlloc(class ? class : holder_type, 0)))
            return NULL;
    }
    from_type[type](&holder->variant, (void *)value);
    return &enlist(holder)->base;
}

static void release(Holder *holder) {
    Variant variant = holder->variant;
    holder->variant = (Variant){0};
    delist(holder);
    destroy(&variant);
}

static PyObject *holder_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    return hold(type, (Variant){0});
}

void holder_dealloc(PyObject *self) {
    PyTypeObject *class = self->ob_type;
    GDExtensionVariantType type = type_of(held(self));
    if (is_small_value(type) && class == hooks.value_classes[type] &&
        spares[type].count < MOST_SPARES) {
        delist((Holder *)self);
        spares[type].holders[spares[type].count++] = (Holder *)self;
        return;
    }
    release((Holder *)self);
    ((void (*)(void *))py.PyType_GetSlot(class, Py_tp_free))(self);
    py.Py_DecRef((PyObject *)class);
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

bool add_holders(PyObject *module) {
    static PyMethodDef functions[] = {
        {"instances", native_instances, METH_O},
        {"release", native_release, METH_O},
        {"release_all", native_release_all, METH_NOARGS},
        {0},
    };
    static PyType_Slot slots[] = {{Py_tp_new, holder_new}, {Py_tp_dealloc, holder_dealloc}, {0}};
    static PyType_Spec spec = {"godot.Variant", sizeof(Holder), 0, Py_TPFLAGS_BASETYPE, slots};
    holder_type = (PyTypeObject *)py.PyType_FromSpecWithBases(&spec, NULL);
    return holder_type && !py.PyModule_AddObjectRef(module, "Variant", (PyObject *)holder_type) &&
           !py.PyModule_AddFunctions(module, functions);
}
