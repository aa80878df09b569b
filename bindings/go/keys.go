package gharial

// #include "common.h"
import "C"

import (
	"bytes"
	"crypto"
	"fmt"
	"runtime"
	"slices"
	"unsafe"
)

// PublicKey is a hidden public key.
type PublicKey struct {
	scheme *Scheme
	hidden []byte
}

// NewPublicKey takes a key as it was received. Every string of the right length is one.
func (s *Scheme) NewPublicKey(hidden []byte) (*PublicKey, error) {
	if err := checkLength("public key", hidden, s.stringSize); err != nil {
		return nil, err
	}
	return &PublicKey{s, bytes.Clone(hidden)}, nil
}

// Scheme returns the key's scheme.
func (k *PublicKey) Scheme() *Scheme { return k.scheme }

// Bytes returns the string to send.
func (k *PublicKey) Bytes() []byte { return bytes.Clone(k.hidden) }

// Equal reports whether both are the same string. Many strings hide one point.
func (k *PublicKey) Equal(x crypto.PublicKey) bool {
	other, ok := x.(*PublicKey)
	return ok && k.scheme == other.scheme && bytes.Equal(k.hidden, other.hidden)
}

// Encapsulate returns a shared key, and a ciphertext that gives it to the owner of k.
func (k *PublicKey) Encapsulate() (sharedKey, ciphertext []byte, err error) {
	ciphertext, sharedKey, err = k.scheme.encaps(k.hidden, nil)
	return sharedKey, ciphertext, err
}

// EncapsulateFromSeed is like [PublicKey.Encapsulate], but takes its randomness from a seed.
func (k *PublicKey) EncapsulateFromSeed(seed []byte) (sharedKey, ciphertext []byte, err error) {
	ciphertext, sharedKey, err = k.scheme.encaps(k.hidden, required(seed))
	return sharedKey, ciphertext, err
}

// secret is a separate object, so that copies of a PrivateKey share it and keep it alive.
type secret struct {
	bytes     [SecretSize]byte
	destroyed bool
}

func (s *secret) destroy() { *s = secret{destroyed: true} }

// PrivateKey is a secret key with its public key. It does not print, and it is wiped by
// [PrivateKey.Destroy] or when it is collected.
type PrivateKey struct {
	public *PublicKey
	// This is a *secret. fmt cannot call Format on a key in an unexported field, and other printers
	// never do. They follow a typed pointer by reflection, but cannot follow this one.
	opaque unsafe.Pointer
}

func (k *PrivateKey) secret() *secret { return (*secret)(k.opaque) }

// keyOf takes over pk, and wipes sk.
func (s *Scheme) keyOf(pk, sk []byte) *PrivateKey {
	kept := new(secret)
	copy(kept.bytes[:], sk)
	clear(sk)
	runtime.SetFinalizer(kept, (*secret).destroy)
	return &PrivateKey{&PublicKey{s, pk}, unsafe.Pointer(kept)}
}

func (s *Scheme) keyFrom(seed []byte) (*PrivateKey, error) {
	pk, sk, err := s.keypair(seed)
	if err != nil {
		return nil, err
	}
	return s.keyOf(pk, sk), nil
}

// GenerateKey makes a key from the system's randomness.
func (s *Scheme) GenerateKey() (*PrivateKey, error) { return s.keyFrom(nil) }

// NewKeyFromSeed makes the key that a seed stands for.
func (s *Scheme) NewKeyFromSeed(seed []byte) (*PrivateKey, error) {
	return s.keyFrom(required(seed))
}

// NewPrivateKey takes what [PrivateKey.Bytes] gives, and checks that its halves belong together.
func (s *Scheme) NewPrivateKey(key []byte) (*PrivateKey, error) {
	if err := checkLength("private key", key, SecretSize+s.stringSize); err != nil {
		return nil, err
	}
	return s.keyOf(bytes.Clone(key[SecretSize:]), bytes.Clone(key[:SecretSize])).checked()
}

func (k *PrivateKey) checked() (*PrivateKey, error) {
	if !C.gharial_key_pair_matches(k.Scheme().cName(), first(k.public.hidden), first(k.secret().bytes[:])) {
		k.Destroy()
		return nil, ErrMismatch
	}
	return k, nil
}

// Scheme returns the key's scheme.
func (k *PrivateKey) Scheme() *Scheme { return k.public.scheme }

// PublicKey returns the same string every time, and it looks random only once.
func (k *PrivateKey) PublicKey() *PublicKey { return k.public }

// Bytes returns the 32 secret bytes and then the public key, or nil after [PrivateKey.Destroy].
func (k *PrivateKey) Bytes() []byte {
	if k.secret().destroyed {
		return nil
	}
	return slices.Concat(k.secret().bytes[:], k.public.hidden)
}

// Decapsulate returns the shared key in a ciphertext. Every ciphertext of the right length gives
// one, so that a probe learns nothing.
func (k *PrivateKey) Decapsulate(ciphertext []byte) (sharedKey []byte, err error) {
	if k.secret().destroyed {
		return nil, ErrDestroyed
	}
	return k.Scheme().decaps(ciphertext, k.public.hidden, k.secret().bytes[:])
}

// ECDH returns the bare shared secret. Hash it with both public keys as they were sent.
func (k *PrivateKey) ECDH(peer *PublicKey) ([]byte, error) {
	if err := k.agreesWith(peer); err != nil {
		return nil, err
	}
	return k.Scheme().dh(peer.hidden, k.secret().bytes[:])
}

func (k *PrivateKey) agreesWith(peer *PublicKey) error {
	if k.secret().destroyed {
		return ErrDestroyed
	}
	if peer.scheme != k.Scheme() {
		return ErrOtherScheme
	}
	return nil
}

// Destroy wipes the key. No other goroutine may be using it.
func (k *PrivateKey) Destroy() { k.secret().destroy() }

// Format prints the scheme alone, whatever the verb.
func (k PrivateKey) Format(f fmt.State, _ rune) {
	if k.public == nil {
		fmt.Fprint(f, "gharial.PrivateKey()")
		return
	}
	fmt.Fprintf(f, "gharial.PrivateKey(%v)", k.Scheme())
}
