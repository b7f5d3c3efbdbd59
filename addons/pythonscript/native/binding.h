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
    X(object_method_bind_call, ObjectMethodBindCall)                      \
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

/* Opaque storage. All zeros is nil, and a Variant may be moved by copying its bytes. */
typedef struct {
    uint64_t opaque[VARIANT_SIZE / sizeof(uint64_t)];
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

/* What Python passed to configure(). */
typedef struct {
    PyTypeObject *value_classes[TYPE(VARIANT_MAX)];
    PyObject *lasting, *counted, *given_callables, *to_variant, *from_variant, *order_keywords;
} Hooks;

extern Hooks hooks;
extern PyTypeObject *holder_type;

/* variants.c */
bool add_variants(PyObject *module);
PyObject *hold(PyTypeObject *type, Variant moved);
void *contents(const Variant *variant);
bool write_variant(PyObject *object, Variant *uninitialised);
PyObject *read_variant(const Variant *variant);
PyObject *consume_variant(Variant *variant);
PyObject *read_string(GDExtensionConstStringPtr string);
PyObject *read_string_name(GDExtensionConstStringNamePtr name);
bool convert_arguments(Arguments *arguments, PyObject *const *objects, Py_ssize_t count);
void release_arguments(Arguments *arguments);

/* values.c */
bool fits(const Variant *variant, int64_t least, int64_t most);
bool add_values(PyObject *module);

/* calls.c */
extern _Thread_local Arguments *outgoing;
bool add_calls(PyObject *module);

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

static inline Variant *held(PyObject *holder) { return &((Holder *)holder)->variant; }

/* The object that a Variant names, or NULL if it has been freed. */
static inline GDExtensionObjectPtr live_object(const Variant *variant) {
    return gd.object_get_instance_from_id(gd.variant_get_object_instance_id(variant));
}
