//go:build cgo

package gharial

import "fmt"

// These are the parts of the scheme Curve25519, for protocols such as obfs4 that use them singly.
// Every slice has 32 bytes. A secret is the first 32 of PrivateKey.Bytes.

// Elligator2Map returns the u coordinate that a string hides.
func Elligator2Map(hidden []byte) (u []byte, err error) { return rawCurve25519Map(hidden) }

// Elligator2Rev is the bare inverse of [Elligator2Map], and gives [ErrNotInImage] for half of all u.
//
// It hides no ordinary X25519 public key, which stays recognisable: give that to [Scheme.Hide]. The
// string looks random only for a u from [DirtyPublicKey] and a fresh random tweak.
// [Scheme.GenerateKey] sees to both.
func Elligator2Rev(u []byte, tweak byte) (hidden []byte, err error) {
	return rawCurve25519Rev(u, tweak)
}

// DirtyPublicKey returns the u that a hidden key maps to: the X25519 public key plus a point of
// small order.
//
// The secret must be uniform and not clamped, since its low three bits choose that point. A clamped
// one, as from OpenSSL, gives a u in the subgroup, which nothing in 32 bytes hides. Make the key with
// [Scheme.GenerateKey], or give the ordinary public key to [Scheme.Hide].
func DirtyPublicKey(secret []byte) (u []byte, err error) { return rawCurve25519DirtyFast(secret) }

// X25519PublicKey returns the ordinary public key, which only [Scheme.Hide] can hide.
func X25519PublicKey(secret []byte) (u []byte, err error) { return rawCurve25519PublicKey(secret) }

// X25519 is the function of RFC 7748. It gives zeros, and no error, for a u of small order.
func X25519(secret, u []byte) ([]byte, error) { return rawCurve25519X25519(secret, u) }

// X25519Many pairs each secret with the u at its index, as [X25519] does.
func X25519Many(secrets, us [][]byte) ([][]byte, error) {
	if len(secrets) != len(us) {
		return nil, fmt.Errorf("%w: %d secrets, but %d u coordinates", ErrLength, len(secrets), len(us))
	}
	curves, err := join("u coordinate", us, SecretSize)
	if err != nil {
		return nil, err
	}
	joined, err := join("secret key", secrets, SecretSize)
	if err != nil {
		return nil, err
	}
	defer clear(joined)
	shared, err := rawCurve25519X25519Many(joined, curves, len(us))
	return split(shared, SecretSize), err
}
