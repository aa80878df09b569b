/* The C functions, one for one. Each checks its lengths, releases the GIL, and returns its outputs.
 * A batch takes its items end to end, and then their count. */
#include <Python.h>
#include <stdbool.h>
#include <string.h>

#include "base/secret.h"
#include "common.h"

enum { MOST_PARAMETERS = 5, LARGEST_ITEM = 64 };

/* A secret output is a bytearray, so that it can be wiped. A batch never gets seeds from Python. */
typedef enum { END, INPUT, SEED, SYSTEM_SEEDS, BYTE, OUTPUT, SECRET_OUTPUT } role;

typedef struct {
    role role;
    size_t size;
    bool is_array;
    const char *description;
} parameter;

typedef struct {
    void *at[MOST_PARAMETERS];
    uint8_t tweak;
    size_t count;
    Py_buffer inputs[MOST_PARAMETERS];
    PyObject *outputs[3];
    size_t inputs_held, outputs_held;
} arguments;

typedef struct {
    int (*run)(const arguments *a);
    Py_ssize_t arity;
    bool is_batch;
    parameter parameters[MOST_PARAMETERS + 1];
} function;

/* These return NULL or false once they have set an exception. */

static void *take_input(arguments *a, PyObject *given, size_t size, const char *description) {
    Py_buffer *view = &a->inputs[a->inputs_held];
    if (PyObject_GetBuffer(given, view, PyBUF_SIMPLE) < 0) {
        return NULL;
    }
    a->inputs_held++;
    if ((size_t)view->len != size) {
        return PyErr_Format(PyExc_ValueError, "a %s has %zu bytes, not %zd", description, size,
                            view->len);
    }
    return size ? view->buf : view;
}

static void *make_output(arguments *a, size_t size, bool is_secret) {
    PyObject *output = is_secret ? PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)size)
                                 : PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (!output) {
        return NULL;
    }
    a->outputs[a->outputs_held++] = output;
    return is_secret ? PyByteArray_AsString(output) : PyBytes_AsString(output);
}

static bool take_number(size_t *number, PyObject *given, size_t most, const char *description) {
    Py_ssize_t value = PyNumber_AsSsize_t(given, NULL);
    *number = (size_t)value;
    if (*number > most && !PyErr_Occurred()) {
        PyErr_Format(PyExc_ValueError, "a %s lies between 0 and %zu", description, most);
    }
    return *number <= most;
}

static bool take(arguments *a, void **pointer, const parameter *p, PyObject *const **next) {
    size_t size = p->size * (p->is_array ? a->count : 1);
    if (p->role == SYSTEM_SEEDS) {
        return true;
    }
    if (p->role == OUTPUT || p->role == SECRET_OUTPUT) {
        return (*pointer = make_output(a, size, p->role == SECRET_OUTPUT));
    }
    PyObject *given = *(*next)++;
    if (p->role == BYTE) {
        size_t tweak;
        bool is_byte = take_number(&tweak, given, UINT8_MAX, p->description);
        a->tweak = (uint8_t)tweak;
        return is_byte;
    }
    return (p->role == SEED && given == Py_None) ||
           (*pointer = take_input(a, given, size, p->description));
}

static void release(arguments *a) {
    while (a->inputs_held) {
        PyBuffer_Release(&a->inputs[--a->inputs_held]);
    }
    while (a->outputs_held) {
        Py_DecRef(a->outputs[--a->outputs_held]);
    }
}

static PyObject *raise_error(int code) {
    PyObject *errors = PyImport_ImportModule("pygharial._errors");
    PyObject *error = errors ? PyObject_CallMethod(errors, "error_of", "i", code) : NULL;
    if (error) {
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    }
    Py_DecRef(error);
    Py_DecRef(errors);
    return NULL;
}

static PyObject *run(const function *f, const arguments *a) {
    PyThreadState *state = PyEval_SaveThread();
    int code = f->run(a);
    PyEval_RestoreThread(state);
    return code != GHARIAL_OK     ? raise_error(code)
           : a->outputs_held == 1 ? Py_NewRef(a->outputs[0])
                                  : PyTuple_Pack((Py_ssize_t)a->outputs_held, a->outputs[0],
                                                 a->outputs[1], a->outputs[2]);
}

static PyObject *call(const function *f, PyObject *const *given, Py_ssize_t number) {
    if (number != f->arity) {
        return PyErr_Format(PyExc_TypeError, "expected %zd arguments, not %zd", f->arity, number);
    }
    arguments a = {0};
    bool is_taken = !f->is_batch || take_number(&a.count, given[number - 1],
                                                PY_SSIZE_T_MAX / LARGEST_ITEM, "count");
    for (size_t i = 0; is_taken && f->parameters[i].role != END; i++) {
        is_taken = take(&a, &a.at[i], &f->parameters[i], &given);
    }
    PyObject *result = is_taken ? run(f, &a) : NULL;
    release(&a);
    return result;
}

#include "_functions.h"

static PyObject *target(PyObject *module, PyObject *nothing) {
    (void)module, (void)nothing;
    return PyUnicode_FromString(gharial_target());
}

static PyObject *strerror_of(PyObject *module, PyObject *given) {
    (void)module;
    int code;
    return PyArg_Parse(given, "i", &code) ? PyUnicode_FromString(gharial_strerror(code)) : NULL;
}

static PyObject *read_key_file(PyObject *module, PyObject *given) {
    (void)module;
    Py_buffer text;
    if (!PyArg_Parse(given, "s*", &text)) {
        return NULL;
    }
    char pk[64], sk[32], why[GHARIAL_PROBLEM_ROOM];
    const char *scheme =
        gharial_read_key_file((uint8_t *)pk, (uint8_t *)sk, why, text.buf, (size_t)text.len);
    PyBuffer_Release(&text);
    PyObject *result = scheme
                           ? Py_BuildValue("sNN", scheme, PyBytes_FromStringAndSize(pk, sizeof pk),
                                           PyByteArray_FromStringAndSize(sk, sizeof sk))
                           : PyErr_Format(PyExc_ValueError, "the key file %s", why);
    erase(sk, sizeof sk);
    return result;
}

static PyObject *write_key_file(PyObject *module, PyObject *given) {
    (void)module;
    const char *scheme;
    Py_buffer pk, sk;
    if (!PyArg_ParseTuple(given, "sy*y*", &scheme, &pk, &sk)) {
        return NULL;
    }
    char text[GHARIAL_KEY_FILE_ROOM];
    bool fits = strlen(scheme) <= sizeof "curve25519-squared" && pk.len <= 64 && sk.len == 32;
    size_t length = fits ? gharial_write_key_file(text, scheme, pk.buf, (size_t)pk.len, sk.buf) : 0;
    PyObject *result = fits ? PyBytes_FromStringAndSize(text, (Py_ssize_t)length)
                            : PyErr_Format(PyExc_ValueError, "that is not a key");
    erase(text, sizeof text);
    PyBuffer_Release(&pk);
    PyBuffer_Release(&sk);
    return result;
}

static PyObject *key_pair_matches(PyObject *module, PyObject *given) {
    (void)module;
    const char *scheme;
    Py_buffer pk, sk;
    if (!PyArg_ParseTuple(given, "sy*y*", &scheme, &pk, &sk)) {
        return NULL;
    }
    uint8_t padded[LARGEST_ITEM] = {0}; /* The scheme decides how much of it is read. */
    bool matches = pk.len <= LARGEST_ITEM && sk.len == 32;
    if (matches) {
        memcpy(padded, pk.buf, (size_t)pk.len);
        PyThreadState *state = PyEval_SaveThread();
        matches = gharial_key_pair_matches(scheme, padded, sk.buf);
        PyEval_RestoreThread(state);
    }
    PyBuffer_Release(&pk);
    PyBuffer_Release(&sk);
    return PyBool_FromLong(matches);
}

#define METHOD(name) {#name, (PyCFunction)(void (*)(void))(name), METH_FASTCALL, NULL},

static PyMethodDef methods[] = {
    {"target", target, METH_NOARGS, "The name of the code that runs on this CPU, such as haswell."},
    {"strerror", strerror_of, METH_O, NULL},
    {"read_key_file", read_key_file, METH_O, NULL},
    {"write_key_file", write_key_file, METH_VARARGS, NULL},
    {"key_pair_matches", key_pair_matches, METH_VARARGS, NULL},
    FOR_EACH_FUNCTION(METHOD){0},
};

PyMODINIT_FUNC PyInit__native(void) {
    static PyModuleDef_Slot slots[] = {
#ifdef Py_GIL_DISABLED
        {Py_mod_gil, Py_MOD_GIL_NOT_USED}, /* The module has no state. */
#endif
        {0},
    };
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "_native", .m_methods = methods,
                                 .m_slots = slots};
    return PyModuleDef_Init(&module);
}
