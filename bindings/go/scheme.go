package gharial

// #include "common.h"
import "C"

// Scheme is a curve and a way to hide its points. Both sides must use the same one, since a string
// does not say which it is. If in doubt, take [Squared].
type Scheme struct {
	name                              string
	stringSize, pointSize, sharedSize int

	keypair     func(seed []byte) (pk, sk []byte, err error)
	dh          func(pk, sk []byte) (shared []byte, err error)
	encaps      func(pk, seed []byte) (ct, ss []byte, err error)
	decaps      func(ct, pk, sk []byte) (ss []byte, err error)
	encode      func(point, seed []byte) (hidden []byte, err error)
	decode      func(hidden []byte) (point []byte, err error)
	hide        func(u, seed []byte) (hidden []byte, err error)
	reveal      func(hidden []byte) (u []byte, err error)
	keypairMany func(count int) (pk, sk []byte, err error)
	dhMany      func(pk, sk []byte, count int) (shared []byte, codes []C.int, err error)
	encapsMany  func(pk []byte, count int) (ct, ss []byte, codes []C.int, err error)
	decapsMany  func(ct, pk, sk []byte, count int) (ss []byte, err error)
	encodeMany  func(points []byte, count int) (hidden []byte, codes []C.int, err error)
	decodeMany  func(hidden []byte, count int) (points []byte, err error)
}

// SchemeNamed returns the scheme that the command-line tool calls so, or nil.
func SchemeNamed(name string) *Scheme {
	for _, s := range Schemes() {
		if s.name == name {
			return s
		}
	}
	return nil
}

// String returns the scheme's name.
func (s *Scheme) String() string { return s.name }

func (s *Scheme) cName() *C.char { return firstChar([]byte(s.name + "\x00")) }

// StringSize returns the size of a public key, of a ciphertext and of an encoded point.
func (s *Scheme) StringSize() int { return s.stringSize }

// PointSize returns the size of a point.
func (s *Scheme) PointSize() int { return s.pointSize }

// Encode hides a point. The string looks random only if the point is uniform, unknown to the
// observer and sent once.
//
// [Curve25519Squared] takes an Edwards point, as in RFC 8032. An X25519 public key is not one, though
// half of them would pass for one: give it to [Scheme.Hide].
//
// [Compact], [Curve25519] and [Curve1174] give [ErrNoEncoder]. Their strings come from
// [Scheme.GenerateKey].
func (s *Scheme) Encode(point []byte) ([]byte, error) { return s.encodeWith(point, nil) }

// EncodeFromSeed is like [Scheme.Encode], but takes its randomness from a seed.
func (s *Scheme) EncodeFromSeed(point, seed []byte) ([]byte, error) {
	return s.encodeWith(point, required(seed))
}

func (s *Scheme) encodeWith(point, seed []byte) ([]byte, error) {
	if s.encode == nil {
		return nil, ErrNoEncoder
	}
	return s.encode(point, seed)
}

// ECDH is [PrivateKey.ECDH] for a bare secret, which is the first [SecretSize] bytes of
// [PrivateKey.Bytes], and the peer's string. A seed is not such a secret: with it the two sides would
// not agree.
func (s *Scheme) ECDH(secret, hidden []byte) ([]byte, error) { return s.dh(hidden, secret) }

// Decode returns the point that a string hides. Every string of the right length has one.
func (s *Scheme) Decode(hidden []byte) ([]byte, error) { return s.decode(hidden) }
