// Package gharial hides elliptic-curve public keys as strings that cannot be told from random
// bytes.
//
// One side calls [Scheme.GenerateKey] and sends the public key. The other calls
// [PublicKey.Encapsulate] and sends the ciphertext. The first calls [PrivateKey.Decapsulate], and
// both hold a shared key. A public key or a ciphertext looks random only the first time that it is
// sent, and nobody is authenticated.
//
// For an X25519 key that another library made, see [Scheme.Hide].
//
// Everything is safe for concurrent use, except [PrivateKey.Destroy].
package gharial

/*
#cgo CFLAGS: -O2 -g0 -I../common
#cgo CFLAGS: -I../../include -I../../kernels -I../../src
#cgo linux freebsd CFLAGS: -fno-plt -fstack-clash-protection
#include "common.h"
*/
import "C"

import (
	"unsafe"

	_ "gharial.invalid/gharial" // The C and the assembly belong to this package's dependencies.
)

const (
	// SeedSize is the size of a seed. A seed is secret, uniform and used once. It is not the secret
	// key: to keep a key, store [PrivateKey.Bytes].
	SeedSize = 32
	// SecretSize is the size of a bare secret key.
	SecretSize = 32
	// SharedKeySize is the size of the key that the KEM gives.
	SharedKeySize = 32
)

// Target returns the name of the code that runs on this CPU, such as "haswell".
func Target() string { return C.GoString(C.gharial_target()) }

func first(bytes []byte) *C.uint8_t { return (*C.uint8_t)(unsafe.SliceData(bytes)) }

func firstChar(bytes []byte) *C.char { return (*C.char)(unsafe.Pointer(first(bytes))) }

func firstCode(codes []C.int) *C.int { return unsafe.SliceData(codes) }

// required keeps a missing seed from standing for the system's randomness, as nil does.
func required(seed []byte) []byte {
	if seed == nil {
		return []byte{}
	}
	return seed
}
