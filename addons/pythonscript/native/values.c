/* The base of Vector3, Color and the other value types. The engine does their arithmetic, so
 * results are the same as GDScript's to the last bit. */
#include "binding.h"

#define OPERATOR(name) GDEXTENSION_VARIANT_OP_##name

static GDExtensionVariantType variant_type_of(PyTypeObject *value_class) {
    for (int type = TYPE(VECTOR2); type < TYPE(VARIANT_MAX); type++)
        if (hooks.value_classes[type] == value_class) return type;
    return TYPE(NIL);
}

static bool float_fits(double number, int64_t least, int64_t most) {
    return number >= (double)least && number < (double)most + 1; /* Not so for a NaN. */
}

/* Whether a number, or each component of a vector of floats, is within these limits as an int. */
bool fits(const Variant *variant, int64_t least, int64_t most) {
    int count = 0;
    switch (type_of(variant)) {
    case TYPE(INT): {
        int64_t number = *(int64_t *)contents(variant);
        return least <= number && number <= most;
    }
    case TYPE(FLOAT): return float_fits(*(double *)contents(variant), least, most);
    case TYPE(VECTOR2): count = 2; break;
    case TYPE(VECTOR3): count = 3; break;
    case TYPE(VECTOR4):
    case TYPE(RECT2): count = 4; break;
    default: break;
    }
    for (int i = 0; i < count; i++)
        if (!float_fits(((REAL *)contents(variant))[i], least, most)) return false;
    return true;
}

static bool has_int_components(GDExtensionVariantType type) {
    return type == TYPE(VECTOR2I) || type == TYPE(VECTOR3I) || type == TYPE(VECTOR4I) ||
           type == TYPE(RECT2I);
}

static PyObject *refuse_component(Arguments *arguments, Py_ssize_t i) {
    release_arguments(arguments);
    return py.PyErr_Format(*py.PyExc_OverflowError, "%R does not fit a 32-bit component",
                           arguments->objects[i]);
}

static PyObject *construct(PyTypeObject *holder_class, int type, PyObject *tuple) {
    PyObject *objects[MAX_ARGUMENTS];
    Py_ssize_t count = py.PyTuple_Size(tuple);
    for (Py_ssize_t i = 0; i < count && i < MAX_ARGUMENTS; i++)
        objects[i] = py.PyTuple_GetItem(tuple, i);
    Arguments arguments;
    if (!convert_arguments(&arguments, objects, count, NULL)) return NULL;
    for (Py_ssize_t i = 0; has_int_components(type) && i < count; i++)
        if (!fits(arguments.variants[i], INT32_MIN, INT32_MAX))
            return refuse_component(&arguments, i);
    Variant result;
    GDExtensionCallError error;
    gd.variant_construct(type, &result, (GDExtensionConstVariantPtr *)arguments.variants, count,
                         &error);
    release_arguments(&arguments);
    if (!error.error) return hold(holder_class, result);
    gd.variant_destroy(&result);
    return py.PyErr_Format(*py.PyExc_TypeError, "no constructor of %R takes %R", holder_class,
                           tuple);
}

static Py_ssize_t component_count(GDExtensionVariantType type) {
    switch (type) {
    case TYPE(VECTOR2):
    case TYPE(VECTOR2I): return 2;
    case TYPE(VECTOR3):
    case TYPE(VECTOR3I): return 3;
    default: return -1;
    }
}

/* A copy, or a vector from its components, without the engine's search for a constructor. */
static bool construct_directly(GDExtensionVariantType type, PyObject *tuple, PyObject **made) {
    Py_ssize_t count = py.PyTuple_Size(tuple);
    if (count == 1 && py.PyTuple_GetItem(tuple, 0)->ob_type == hooks.value_classes[type]) {
        const Variant *original = held(py.PyTuple_GetItem(tuple, 0));
        if (type_of(original) != type) return false;
        *made = hold_copy(type, contents(original));
        return true;
    }
    if (count != component_count(type)) return false;
    bool is_whole = has_int_components(type);
    REAL reals[3];
    int32_t wholes[3];
    for (Py_ssize_t i = 0; i < count; i++) {
        double number;
        if (!read_number(py.PyTuple_GetItem(tuple, i), &number)) return false;
        if (is_whole && !float_fits(number, INT32_MIN, INT32_MAX)) return false;
        if (is_whole)
            wholes[i] = number;
        else
            reals[i] = number;
    }
    *made = hold_copy(type, is_whole ? (void *)wholes : reals);
    return true;
}

static PyObject *value_new(PyTypeObject *value_class, PyObject *args, PyObject *keywords) {
    GDExtensionVariantType type = variant_type_of(value_class);
    if (!type) return py.PyErr_Format(*py.PyExc_TypeError, "value types cannot be subclassed");
    PyObject *made;
    if (!keywords && construct_directly(type, args, &made)) return made;
    if (!keywords) return construct(value_class, type, args);
    PyObject *ordered =
        py.PyObject_CallFunctionObjArgs(hooks.order_keywords, value_class, args, keywords, NULL);
    PyObject *value = ordered ? construct(value_class, type, ordered) : NULL;
    py.Py_DecRef(ordered);
    return value;
}

static PyObject *native_construct(PyObject *module, PyObject *args) {
    int type;
    PyObject *tuple;
    return py.PyArg_ParseTuple(args, "iO", &type, &tuple) ? construct(holder_type, type, tuple)
                                                          : NULL;
}

/* The four operations on a Vector2 or a Vector3, with another or a number. None can fail. */
static bool evaluate_directly(GDExtensionVariantOperator operation, PyObject *left, PyObject *right,
                              PyObject **made) {
    static GDExtensionPtrOperatorEvaluator evaluators[OPERATOR(DIVIDE) + 1][2][2];
    bool is_flat = left->ob_type == hooks.value_classes[TYPE(VECTOR2)];
    GDExtensionVariantType type = is_flat ? TYPE(VECTOR2) : TYPE(VECTOR3);
    if (operation < OPERATOR(ADD) || operation > OPERATOR(DIVIDE)) return false;
    if (left->ob_type != hooks.value_classes[type] || type_of(held(left)) != type) return false;
    double number;
    bool is_number = operation >= OPERATOR(MULTIPLY) && read_number(right, &number);
    if (!is_number && (right->ob_type != left->ob_type || type_of(held(right)) != type))
        return false;
    GDExtensionPtrOperatorEvaluator *evaluator = &evaluators[operation][is_flat][is_number];
    if (!*evaluator)
        *evaluator =
            gd.variant_get_ptr_operator_evaluator(operation, type, is_number ? TYPE(FLOAT) : type);
    REAL result[3];
    (*evaluator)(contents(held(left)), is_number ? &number : contents(held(right)), result);
    *made = hold_copy(type, result);
    return true;
}

static PyObject *evaluate(GDExtensionVariantOperator operation, PyObject *left, PyObject *right) {
    PyObject *made;
    if (evaluate_directly(operation, left, right, &made)) return made;
    Arguments operands;
    PyObject *objects[] = {left, right};
    if (!convert_arguments(&operands, objects, 2, NULL)) return NULL;
    for (int i = 0; i < 2; i++)
        if (objects[i]->ob_type == py.PyLong_Type &&
            has_int_components(type_of(operands.variants[1 - i])) &&
            !fits(operands.variants[i], INT32_MIN, INT32_MAX))
            return refuse_component(&operands, i);
    Variant result;
    GDExtensionBool valid;
    gd.variant_evaluate(operation, operands.variants[0], operands.variants[1], &result, &valid);
    release_arguments(&operands);
    if (valid) return consume_variant(&result);
    /* The engine leaves nil for operands of the wrong types, and a message for a zero divisor. */
    bool divided_by_zero = type_of(&result) == TYPE(STRING);
    gd.variant_destroy(&result);
    if (divided_by_zero) return py.PyErr_Format(*py.PyExc_ZeroDivisionError, "division by zero");
    return new_reference(py._Py_NotImplementedStruct);
}

static PyObject *add(PyObject *a, PyObject *b) { return evaluate(OPERATOR(ADD), a, b); }
static PyObject *subtract(PyObject *a, PyObject *b) { return evaluate(OPERATOR(SUBTRACT), a, b); }
static PyObject *multiply(PyObject *a, PyObject *b) { return evaluate(OPERATOR(MULTIPLY), a, b); }
static PyObject *divide(PyObject *a, PyObject *b) { return evaluate(OPERATOR(DIVIDE), a, b); }
static PyObject *modulo(PyObject *a, PyObject *b) { return evaluate(OPERATOR(MODULE), a, b); }

/* Python does not turn NotImplemented from a unary operator into an error. */
static PyObject *unary(GDExtensionVariantOperator operation, PyObject *operand) {
    PyObject *result = evaluate(operation, operand, NONE);
    if (result != py._Py_NotImplementedStruct) return result;
    py.Py_DecRef(result);
    return py.PyErr_Format(*py.PyExc_TypeError, "%R has no sign", operand);
}

static PyObject *negative(PyObject *self) { return unary(OPERATOR(NEGATE), self); }
static PyObject *positive(PyObject *self) { return unary(OPERATOR(POSITIVE), self); }

static PyObject *compare(PyObject *self, PyObject *other, int comparison) {
    static const GDExtensionVariantOperator operations[] = {
        [Py_LT] = OPERATOR(LESS),    [Py_LE] = OPERATOR(LESS_EQUAL),
        [Py_EQ] = OPERATOR(EQUAL),   [Py_NE] = OPERATOR(NOT_EQUAL),
        [Py_GT] = OPERATOR(GREATER), [Py_GE] = OPERATOR(GREATER_EQUAL),
    };
    if (other->ob_type != self->ob_type) return new_reference(py._Py_NotImplementedStruct);
    return evaluate(operations[comparison], self, other);
}

static int is_true(PyObject *self) { return gd.variant_booleanize(held(self)); }

/* Python keeps -1 for errors. */
static Py_ssize_t hash(PyObject *self) { return gd.variant_hash(held(self)) & INTPTR_MAX; }

/* The instances of a class that Python makes are all tracked by its collector, which takes longer
 * than their arithmetic. */
static PyObject *native_subclass(PyObject *module, PyObject *base) {
    static PyType_Slot slots[] = {{Py_tp_dealloc, holder_dealloc}, {0}};
    static PyType_Spec spec = {"godot.Value", sizeof(Holder), 0, Py_TPFLAGS_BASETYPE, slots};
    return py.PyType_FromSpecWithBases(&spec, base);
}

/* `x`, `y` or `z` of a Vector2 or a Vector3, which Python then reads and writes in place. */
static PyObject *native_component(PyObject *module, PyObject *args) {
    static PyMemberDef members[] = {{"x"}, {"y"}, {"z"}};
    PyObject *value_class;
    int index;
    if (!py.PyArg_ParseTuple(args, "Oi", &value_class, &index)) return NULL;
    Holder probe;
    from_type[TYPE(VECTOR3)](&probe.variant, (REAL[3]){0});
    members[index].type = sizeof(REAL) == sizeof(float) ? T_FLOAT : T_DOUBLE;
    members[index].offset = (char *)((REAL *)contents(&probe.variant) + index) - (char *)&probe;
    return py.PyDescr_NewMember((PyTypeObject *)value_class, &members[index]);
}

bool add_values(PyObject *module) {
    static PyMethodDef functions[] = {
        {"construct", native_construct, METH_VARARGS},
        {"component", native_component, METH_VARARGS},
        {"subclass", native_subclass, METH_O},
        {0},
    };
    static PyType_Slot slots[] = {
        {Py_tp_new, value_new},       {Py_tp_hash, hash},
        {Py_tp_richcompare, compare}, {Py_nb_add, add},
        {Py_nb_subtract, subtract},   {Py_nb_multiply, multiply},
        {Py_nb_true_divide, divide},  {Py_nb_remainder, modulo},
        {Py_nb_negative, negative},   {Py_nb_positive, positive},
        {Py_nb_bool, is_true},        {0},
    };
    static PyType_Spec spec = {"godot.Value", sizeof(Holder), 0, Py_TPFLAGS_BASETYPE, slots};
    PyObject *type = py.PyType_FromSpecWithBases(&spec, (PyObject *)holder_type);
    return type && !py.PyModule_AddObjectRef(module, "Value", type) &&
           !py.PyModule_AddFunctions(module, functions);
}
