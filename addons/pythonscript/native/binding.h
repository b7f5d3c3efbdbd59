/* What the C files share. They hold only what runs on every call; the rest is in godot/_runtime.
 * godot/_native.pyi says what Python sees of them. */
#pragma once

#include <stdbool.h>

#include "gdextension_interface.h"
#include "python_abi.h"
#include "this_machine.h" /* Written by install.py: paths, REAL and VARIANT_SIZE. */

#define ENGINE_FUNCTIONS(X)                                               \
    X(get_library_path, GetLibraryPath)                                   \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)   \
    X(object_get_instance_from_id, ObjectGetInstanceFromId)               \
    X(object_get_instance_id, ObjectGetInstanceId)                        \
    X(object_method_bind_call, ObjectMethodBindCall)                      \
    X(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                \
    X(print_error, PrintError)                                            \
    X(string_new_with_utf8_chars_and_len2, StringNewWithUtf8CharsAndLen2) \
    X(string_operator_index_const, StringOperatorIndexConst)              \
    X(string_to_utf32_chars, StringToUtf32Chars)                          \
    X(variant_booleanize, VariantBooleanize)                              \
    X(variant_call, VariantCall)                                          \
    X(variant_call_static, VariantCallStatic)                             \
    X(variant_can_convert_strict, VariantCanConvertStrict)                \
    X(variant_construct, VariantConstruct)                                \
    X(variant_destroy, VariantDestroy)                                    \
    X(variant_evaluate, VariantEvaluate)                                  \
    X(variant_get_named, VariantGetNamed)                                 \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId)         \
    X(variant_get_ptr_constructor, VariantGetPtrConstructor)              \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor)                \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)      \
    X(variant_get_ptr_operator_evaluator, VariantGetPtrOperatorEvaluator) \
    X(variant_get_type, VariantGetType)                                   \
    X(variant_hash, VariantHash)                                          \
    X(variant_new_copy, VariantNewCopy)                                   \
    X(variant_set_named, VariantSetNamed)

#define AS_ENGINE_POINTER(name, type) GDExtensionInterface##type name;
typedef struct {
    ENGINE_FUNCTIONS(AS_ENGINE_POINTER)
} EngineInterface;

extern EngineInterface gd;
extern PythonAbi py;

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name
#define NONE py._Py_NoneStruct
#define MAX_ARGUMENTS 64
#define MAX_DIRECT_ARGUMENTS 8

/* Opaque storage. All zeros is nil, and a Variant may be moved by copying its bytes. */
typedef union {
    uint64_t opaque[VARIANT_SIZE / sizeof(uint64_t)];
    int32_t type; /* add_variants checks that it is there. */
} Variant;

/* A Python object that holds a Variant. All are linked, to be released before the engine ends. */
typedef struct Holder {
    PyObject base;
    struct Holder *previous, *next;
    Variant variant;
} Holder;

/* Python arguments, converted for one call. */
typedef struct {
    Py_ssize_t count;
    bool recursed_too_deeply; /* In Python that the call ran. */
    PyObject *const *objects;
    const Variant *variants[MAX_ARGUMENTS];
    Variant scratch[MAX_ARGUMENTS];
} Arguments;

/* As in godot/_signatures.py. */
typedef enum { METHOD, STATIC_METHOD, VALUE_METHOD, STATIC_VALUE_METHOD, GET, SET, UTILITY } Kind;

/* One engine function. */
typedef struct {
    PyObject base;
    PyObject *(*vectorcall)(PyObject *, PyObject *const *, size_t, PyObject *);
    int kind;
    unsigned long long target;        /* The method bind, utility function or Variant type. */
    unsigned long long direct_target; /* What direct.c calls, if it can. */
    PyObject *name_holder;            /* Nil once the engine has ended. */
    GDExtensionConstStringNamePtr name;
    const char *types;      /* The Variant type of each parameter; nil accepts any. */
    const int64_t *limits;  /* The least and the most of each parameter that is an int. */
    PyTypeObject **classes; /* The class of each parameter that is an object, else NULL. */
    Py_ssize_t count;
    int result_type, is_vararg, may_block;
    bool has_names;
    PyObject *signature; /* Words the errors. */
    PyObject *spelt_out; /* A Python function with its parameters, which takes keywords. */
    PyObject *defaults;
} Function;

/* What Python passed to configure(). */
typedef struct {
    PyTypeObject *value_classes[TYPE(VARIANT_MAX)];
    PyObject *lasting, *counted, *given_callables, *to_variant, *from_variant, *order_keywords;
    PyObject *method_type;
    unsigned long long get_reference_count; /* The method bind. */
} Hooks;

extern Hooks hooks;
extern PyTypeObject *holder_type;

/* holders.c */
bool add_holders(PyObject *module);
PyObject *hold(PyTypeObject *type, Variant moved);
PyObject *hold_copy(GDExtensionVariantType type, const void *value);
void holder_dealloc(PyObject *self);
void destroy(Variant *variant);

/* variants.c */
extern GDExtensionVariantFromTypeConstructorFunc from_type[TYPE(VARIANT_MAX)];
bool add_variants(PyObject *module);
void *contents(const Variant *variant);
bool write_variant(PyObject *object, Variant *uninitialised);
PyObject *read_variant(const Variant *variant);
PyObject *consume_variant(Variant *variant);
PyObject *read_string(GDExtensionConstStringPtr string);
PyObject *decode_string_name(GDExtensionConstStringNamePtr name);
PyObject *read_node(GDExtensionObjectPtr node);
bool convert_arguments(Arguments *arguments, PyObject *const *objects, Py_ssize_t count,
                       const Function *receiver);
void release_arguments(Arguments *arguments);

/* names.c */
PyObject *name_for(GDExtensionVariantType type, PyObject *text); /* NULL sets no error. */
PyObject *read_string_name(GDExtensionConstStringNamePtr name);

/* values.c */
bool fits(const Variant *variant, int64_t least, int64_t most);
bool add_values(PyObject *module);

/* calls.c */
extern _Thread_local Arguments *outgoing;
PyObject *call_with_variants(const Function *function, PyObject *const *objects, Py_ssize_t count);
PyObject *raise_recursion(void);

/* direct.c */
bool call_directly(const Function *function, PyObject *const *objects, PyObject **returned);

/* functions.c */
bool add_functions(PyObject *module);

/* callbacks.c */
bool add_callbacks(PyObject *module);

static inline PyObject *new_reference(PyObject *object) {
    py.Py_IncRef(object);
    return object;
}

static inline bool is_holder(PyObject *object) {
    PyTypeObject *type = object->ob_type;
    return type != py.PyFloat_Type && type != py.PyLong_Type &&
           py.PyType_IsSubtype(type, holder_type);
}

static inline bool is_name(GDExtensionVariantType type) {
    return type == TYPE(STRING_NAME) || type == TYPE(NODE_PATH);
}

/* Whether it is a float, or an int that the engine would take for one. */
static inline bool read_number(PyObject *object, double *number) {
    int overflow = 0;
    if (object->ob_type == py.PyFloat_Type)
        *number = py.PyFloat_AsDouble(object);
    else if (object->ob_type == py.PyLong_Type)
        *number = py.PyLong_AsLongLongAndOverflow(object, &overflow);
    else
        return false;
    return !overflow;
}

static inline GDExtensionVariantType type_of(const Variant *variant) { return variant->type; }

static inline Variant *held(PyObject *holder) { return &((Holder *)holder)->variant; }

/* The engine marks their ids with the sign bit. */
static inline bool is_counted_object(const Variant *variant) {
    return (int64_t)gd.variant_get_object_instance_id(variant) < 0;
}

/* The object that a Variant names, or NULL if it has been freed. */
static inline GDExtensionObjectPtr live_object(const Variant *variant) {
    return gd.object_get_instance_from_id(gd.variant_get_object_instance_id(variant));
}
