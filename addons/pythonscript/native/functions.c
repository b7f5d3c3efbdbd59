/* An engine function as a Python callable, which binds to an instance as a `def` does. */
#include <stdlib.h>

#include "binding.h"

static PyObject *call_in_order(const Function *function, PyObject *const *objects,
                               Py_ssize_t count) {
    if (!type_of(held(function->name_holder)))
        return py.PyObject_CallMethod(function->signature, "raise_closed", NULL);
    PyObject *result;
    if (function->direct_target && count == function->count &&
        call_directly(function, objects, &result))
        return result;
    return call_with_variants(function, objects, count);
}

static PyObject *call(PyObject *self, PyObject *const *objects, size_t flagged,
                      PyObject *keywords) {
    const Function *function = (Function *)self;
    Py_ssize_t count = flagged & (SIZE_MAX >> 1), missing = function->count - count;
    if (!keywords && (!missing || (missing < 0 && function->is_vararg)))
        return call_in_order(function, objects, count);
    if (!function->spelt_out)
        return py.PyErr_Format(*py.PyExc_TypeError, "the binding has miscounted arguments");
    Py_ssize_t first_default = py.PyTuple_Size(function->defaults) - missing;
    if (keywords || missing < 0 || first_default < 0)
        return py.PyObject_Vectorcall(function->spelt_out, objects, count, keywords);
    PyObject *all[MAX_ARGUMENTS];
    for (Py_ssize_t i = 0; i < function->count; i++)
        all[i] = i < count ? objects[i]
                           : py.PyTuple_GetItem(function->defaults, first_default + i - count);
    return call_in_order(function, all, function->count);
}

static PyObject *bind(PyObject *self, PyObject *instance, PyObject *owner) {
    if (!instance || instance == NONE) return new_reference(self);
    return py.PyObject_CallFunctionObjArgs(hooks.method_type, self, instance, NULL);
}

/* Its name, signature and the like are those of the Python function. */
static PyObject *get_attribute(PyObject *self, PyObject *name) {
    PyObject *spelt_out = ((Function *)self)->spelt_out;
    PyObject *own = py.PyObject_GenericGetAttr(self, name);
    if (own || !spelt_out) return own;
    py.PyErr_Clear();
    if (!py.PyUnicode_CompareWithASCIIString(name, "__wrapped__")) return new_reference(spelt_out);
    return py.PyObject_GetAttr(spelt_out, name);
}

static PyObject *describe(PyObject *self) {
    return py.PyObject_CallMethod(((Function *)self)->signature, "describe", NULL);
}

static PyTypeObject *function_type;

/* It is made at its first use and kept for good, with all that it was made from. */
static PyObject *native_function(PyObject *module, PyObject *args) {
    Function *made = (Function *)py.PyType_GenericAlloc(function_type, 0);
    PyObject *types, *limits, *classes;
    if (!made ||
        !py.PyArg_ParseTuple(args, "iKKOSSOippO", &made->kind, &made->target, &made->direct_target,
                             &made->name_holder, &types, &limits, &classes, &made->result_type,
                             &made->is_vararg, &made->may_block, &made->signature))
        return NULL;
    made->vectorcall = call;
    made->name = contents(held(made->name_holder));
    made->types = py.PyBytes_AsString(types);
    made->limits = (const int64_t *)py.PyBytes_AsString(limits);
    made->count = py.PyTuple_Size(classes);
    if (made->count > MAX_DIRECT_ARGUMENTS) made->direct_target = 0;
    if (!(made->classes = calloc(made->count + 1, sizeof *made->classes)))
        return py.PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < made->count; i++) {
        PyObject *class = py.PyTuple_GetItem(classes, i);
        made->classes[i] = class == NONE ? NULL : (PyTypeObject *)class;
        made->has_names |= is_name(made->types[i]);
    }
    py.Py_IncRef(args);
    return new_reference(&made->base);
}

static PyObject *native_spell_out(PyObject *module, PyObject *args) {
    Function *function;
    PyObject *spelt_out, *defaults;
    if (!py.PyArg_ParseTuple(args, "O!OO", function_type, &function, &spelt_out, &defaults))
        return NULL;
    function->defaults = new_reference(defaults);
    function->spelt_out = new_reference(spelt_out);
    return new_reference(NONE);
}

bool add_functions(PyObject *module) {
    static PyMethodDef functions[] = {
        {"function", native_function, METH_VARARGS},
        {"spell_out", native_spell_out, METH_VARARGS},
        {0},
    };
    static PyMemberDef members[] = {
        {"__vectorcalloffset__", T_PYSSIZET, offsetof(Function, vectorcall), READONLY},
        {0},
    };
    PyType_Slot slots[] = {
        {Py_tp_call, py.PyVectorcall_Call}, {Py_tp_descr_get, bind},  {Py_tp_repr, describe},
        {Py_tp_getattro, get_attribute},    {Py_tp_members, members}, {0},
    };
    unsigned int flags = Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR |
                         Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION;
    PyType_Spec spec = {"godot.Function", sizeof(Function), 0, flags, slots};
    function_type = (PyTypeObject *)py.PyType_FromSpecWithBases(&spec, NULL);
    return function_type && !py.PyModule_AddFunctions(module, functions);
}
