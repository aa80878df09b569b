package gharial

// #include "common.h"
import "C"

import (
	"errors"
	"fmt"
)

// Error is a refusal by the library.
type Error int

const (
	// ErrNotCanonical means that a coordinate is out of range.
	ErrNotCanonical Error = C.GHARIAL_ERROR_NOT_CANONICAL
	// ErrIdentity means that the point to encode is the identity.
	ErrIdentity Error = C.GHARIAL_ERROR_IDENTITY
	// ErrNotOnCurve means that the point to encode or hide is not on the curve.
	ErrNotOnCurve Error = C.GHARIAL_ERROR_NOT_ON_CURVE
	// ErrNotInGroup means that the point to encode or hide has even order.
	ErrNotInGroup Error = C.GHARIAL_ERROR_NOT_IN_GROUP
	// ErrNoRandomness means that the operating system gave no random bytes.
	ErrNoRandomness Error = C.GHARIAL_ERROR_NO_RANDOMNESS
	// ErrNoCandidate means that an encoder ran out of tries, by a chance below 2^-200.
	ErrNoCandidate Error = C.GHARIAL_ERROR_NO_CANDIDATE
	// ErrNoSharedSecret means that the peer's key has small order. A peer can provoke it, so do
	// not react to it visibly.
	ErrNoSharedSecret Error = C.GHARIAL_ERROR_NO_SHARED_SECRET
	// ErrNotInImage means that no string maps to the point, as is so for half of them.
	ErrNotInImage Error = C.GHARIAL_ERROR_NOT_IN_IMAGE
)

func (e Error) Error() string { return "gharial: " + C.GoString(C.gharial_strerror(C.int(e))) }

var (
	// ErrLength is wrapped by the error for an input of the wrong length.
	ErrLength = errors.New("gharial: wrong length")
	// ErrOtherScheme means that a key of one scheme was given to another.
	ErrOtherScheme = errors.New("gharial: the keys belong to different schemes")
	// ErrMismatch means that the two halves of a private key do not belong together.
	ErrMismatch = errors.New("gharial: the secret and public keys do not belong together")
	// ErrDestroyed means that a private key was used after Destroy.
	ErrDestroyed = errors.New("gharial: the key has been destroyed")
	// ErrNoEncoder means that the scheme cannot hide a given point.
	ErrNoEncoder = errors.New("gharial: this scheme cannot encode a given point: " +
		"make a key with GenerateKey, or give an X25519 public key to Curve25519Squared().Hide")
	// ErrCannotHide means that the scheme cannot hide a given X25519 key.
	ErrCannotHide = errors.New("gharial: only curve25519-squared can hide a given X25519 key")
	// ErrCannotReveal means that the scheme's strings hold no X25519 key.
	ErrCannotReveal = errors.New("gharial: only curve25519 and curve25519-squared hold X25519 keys")
)

func checkLength(what string, value []byte, length int) error {
	if len(value) != length {
		return fmt.Errorf("%w: a %s has %d bytes, not %d", ErrLength, what, length, len(value))
	}
	return nil
}

// BatchError holds an error for each refused item of a batch, and nil for each other. The results
// of the others are right.
type BatchError []error

func (e BatchError) Error() string {
	for i, err := range e {
		if err != nil {
			return fmt.Sprintf("%v (item %d is the first that was refused)", err, i)
		}
	}
	return "gharial: no item was refused"
}

// Unwrap returns the errors that are not nil.
func (e BatchError) Unwrap() (refusals []error) {
	for _, err := range e {
		if err != nil {
			refusals = append(refusals, err)
		}
	}
	return refusals
}
