/* The part of CPython's stable ABI that the binding uses. Vectorcall joined that in 3.12, as it was
 * in 3.11.
 *
 * It is declared here and looked up at run time so that building needs neither Python's headers
 * nor an import library. A test checks every declaration against the real Python.h. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifndef Py_PYTHON_H
typedef intptr_t Py_ssize_t;
typedef struct PyTypeObject PyTypeObject;
typedef struct PyThreadState PyThreadState;
typedef int PyGILState_STATE;
typedef struct {
    Py_ssize_t ob_refcnt;
    PyTypeObject *ob_type;
} PyObject;
typedef PyObject PyLongObject;
typedef PyObject *(*PyCFunction)(PyObject *, PyObject *);
typedef struct {
    const char *ml_name;
    PyCFunction ml_meth;
    int ml_flags;
    const char *ml_doc;
} PyMethodDef;
typedef struct {
    const char *name;
    int type;
    Py_ssize_t offset;
    int flags;
    const char *doc;
} PyMemberDef;
typedef struct {
    int slot;
    void *pfunc;
} PyType_Slot;
typedef struct {
    const char *name;
    int basicsize;
    int itemsize;
    unsigned int flags;
    PyType_Slot *slots;
} PyType_Spec;
#endif

#define PYTHON_CONSTANTS(X)                      \
    X(METH_VARARGS, 0x1)                         \
    X(METH_NOARGS, 0x4)                          \
    X(METH_O, 0x8)                               \
    X(READONLY, 1)                               \
    X(T_FLOAT, 3)                                \
    X(T_DOUBLE, 4)                               \
    X(T_PYSSIZET, 19)                            \
    X(Py_TPFLAGS_DISALLOW_INSTANTIATION, 1 << 7) \
    X(Py_TPFLAGS_IMMUTABLETYPE, 1 << 8)          \
    X(Py_TPFLAGS_HAVE_VECTORCALL, 1 << 11)       \
    X(Py_TPFLAGS_METHOD_DESCRIPTOR, 1 << 17)     \
    X(Py_TPFLAGS_BASETYPE, 1 << 10)              \
    X(Py_LT, 0)                                  \
    X(Py_LE, 1)                                  \
    X(Py_EQ, 2)                                  \
    X(Py_NE, 3)                                  \
    X(Py_GT, 4)                                  \
    X(Py_GE, 5)                                  \
    X(Py_nb_add, 7)                              \
    X(Py_nb_bool, 9)                             \
    X(Py_nb_multiply, 29)                        \
    X(Py_nb_negative, 30)                        \
    X(Py_nb_positive, 32)                        \
    X(Py_nb_remainder, 34)                       \
    X(Py_nb_subtract, 36)                        \
    X(Py_nb_true_divide, 37)                     \
    X(Py_tp_call, 50)                            \
    X(Py_tp_dealloc, 52)                         \
    X(Py_tp_descr_get, 54)                       \
    X(Py_tp_getattro, 58)                        \
    X(Py_tp_members, 72)                         \
    X(Py_tp_repr, 66)                            \
    X(Py_tp_hash, 59)                            \
    X(Py_tp_new, 65)                             \
    X(Py_tp_richcompare, 67)                     \
    X(Py_tp_free, 74)

#define PYTHON_DATA(X)                     \
    X(PyTypeObject, PyBool_Type)           \
    X(PyTypeObject, PyFloat_Type)          \
    X(PyTypeObject, PyLong_Type)           \
    X(PyTypeObject, PyUnicode_Type)        \
    X(PyObject, _Py_NoneStruct)            \
    X(PyObject, _Py_NotImplementedStruct)  \
    X(PyLongObject, _Py_TrueStruct)        \
    X(PyObject *, PyExc_OverflowError)     \
    X(PyObject *, PyExc_RecursionError)    \
    X(PyObject *, PyExc_TypeError)         \
    X(PyObject *, PyExc_ZeroDivisionError) \
    X(int, Py_UTF8Mode)

#define PYTHON_FUNCTIONS(X)                                                                       \
    X(void, Py_SetProgramName, (const wchar_t *))                                                 \
    X(void, Py_InitializeEx, (int))                                                               \
    X(void, Py_IncRef, (PyObject *))                                                              \
    X(void, Py_DecRef, (PyObject *))                                                              \
    X(int, PyArg_ParseTuple, (PyObject *, const char *, ...))                                     \
    X(PyObject *, PyBool_FromLong, (long))                                                        \
    X(char *, PyBytes_AsString, (PyObject *))                                                     \
    X(PyObject *, PyDescr_NewMember, (PyTypeObject *, PyMemberDef *))                             \
    X(PyObject *, PyDict_GetItemWithError, (PyObject *, PyObject *))                              \
    X(PyObject *, PyDict_New, (void))                                                             \
    X(int, PyDict_SetItem, (PyObject *, PyObject *, PyObject *))                                  \
    X(Py_ssize_t, PyDict_Size, (PyObject *))                                                      \
    X(int, PyErr_ExceptionMatches, (PyObject *))                                                  \
    X(void, PyErr_Clear, (void))                                                                  \
    X(void, PyErr_Fetch, (PyObject **, PyObject **, PyObject **))                                 \
    X(void, PyErr_Restore, (PyObject *, PyObject *, PyObject *))                                  \
    X(PyObject *, PyErr_Format, (PyObject *, const char *, ...))                                  \
    X(PyObject *, PyErr_NoMemory, (void))                                                         \
    X(PyObject *, PyErr_Occurred, (void))                                                         \
    X(void, PyErr_WriteUnraisable, (PyObject *))                                                  \
    X(void, PyEval_RestoreThread, (PyThreadState *))                                              \
    X(PyThreadState *, PyEval_SaveThread, (void))                                                 \
    X(double, PyFloat_AsDouble, (PyObject *))                                                     \
    X(PyObject *, PyFloat_FromDouble, (double))                                                   \
    X(PyGILState_STATE, PyGILState_Ensure, (void))                                                \
    X(void, PyGILState_Release, (PyGILState_STATE))                                               \
    X(PyObject *, PyImport_AddModule, (const char *))                                             \
    X(PyObject *, PyImport_ImportModule, (const char *))                                          \
    X(int, PyList_Insert, (PyObject *, Py_ssize_t, PyObject *))                                   \
    X(int, PyList_Append, (PyObject *, PyObject *))                                               \
    X(PyObject *, PyList_New, (Py_ssize_t))                                                       \
    X(int, PySet_Add, (PyObject *, PyObject *))                                                   \
    X(PyObject *, PyList_GetItem, (PyObject *, Py_ssize_t))                                       \
    X(int, PyList_SetItem, (PyObject *, Py_ssize_t, PyObject *))                                  \
    X(long long, PyLong_AsLongLong, (PyObject *))                                                 \
    X(long long, PyLong_AsLongLongAndOverflow, (PyObject *, int *))                               \
    X(void *, PyLong_AsVoidPtr, (PyObject *))                                                     \
    X(PyObject *, PyLong_FromLongLong, (long long))                                               \
    X(PyObject *, PyLong_FromVoidPtr, (void *))                                                   \
    X(int, PyModule_AddFunctions, (PyObject *, PyMethodDef *))                                    \
    X(int, PyModule_AddObjectRef, (PyObject *, const char *, PyObject *))                         \
    X(PyObject *, PyObject_CallFunctionObjArgs, (PyObject *, ...))                                \
    X(PyObject *, PyObject_CallMethod, (PyObject *, const char *, const char *, ...))             \
    X(PyObject *, PyObject_CallObject, (PyObject *, PyObject *))                                  \
    X(PyObject *, PyObject_GenericGetAttr, (PyObject *, PyObject *))                              \
    X(PyObject *, PyObject_GetAttr, (PyObject *, PyObject *))                                     \
    X(PyObject *, PyObject_Vectorcall, (PyObject *, PyObject *const *, size_t, PyObject *))       \
    X(PyObject *, PyObject_VectorcallMethod, (PyObject *, PyObject *const *, size_t, PyObject *)) \
    X(PyObject *, PyVectorcall_Call, (PyObject *, PyObject *, PyObject *))                        \
    X(int, PyUnicode_CompareWithASCIIString, (PyObject *, const char *))                          \
    X(void, PyUnicode_InternInPlace, (PyObject **))                                               \
    X(PyObject *, PySys_GetObject, (const char *))                                                \
    X(PyObject *, PyTuple_GetItem, (PyObject *, Py_ssize_t))                                      \
    X(Py_ssize_t, PyTuple_Size, (PyObject *))                                                     \
    X(PyObject *, PyType_FromSpecWithBases, (PyType_Spec *, PyObject *))                          \
    X(PyObject *, PyType_GenericAlloc, (PyTypeObject *, Py_ssize_t))                              \
    X(void *, PyType_GetSlot, (PyTypeObject *, int))                                              \
    X(int, PyType_IsSubtype, (PyTypeObject *, PyTypeObject *))                                    \
    X(PyObject *, PyWeakref_NewRef, (PyObject *, PyObject *))                                     \
    X(const char *, PyUnicode_AsUTF8AndSize, (PyObject *, Py_ssize_t *))                          \
    X(PyObject *, PyUnicode_DecodeUTF32, (const char *, Py_ssize_t, const char *, int *))

#ifndef Py_PYTHON_H
#define AS_ENUMERATOR(name, value) name = value,
#define AS_DATA_POINTER(type, name) type *name;
#define AS_FUNCTION_POINTER(result, name, parameters) result(*name) parameters;
enum { PYTHON_CONSTANTS(AS_ENUMERATOR) };
typedef struct {
    PYTHON_DATA(AS_DATA_POINTER)
    PYTHON_FUNCTIONS(AS_FUNCTION_POINTER)
} PythonAbi;
#endif
