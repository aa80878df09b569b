//go:build cgo && go1.26

package gharial

import (
	"crypto"
	"crypto/rand"
)

var _ crypto.Decapsulator = (*PrivateKey)(nil)

// Encapsulator returns the public key as [PublicKey.Encapsulator] does.
func (k *PrivateKey) Encapsulator() crypto.Encapsulator { return k.public.Encapsulator() }

// Encapsulator returns the key for code that is generic over its KEM. That interface has no errors,
// so a key of small order gets random bytes for both results, which is the right answer to a probe.
func (k *PublicKey) Encapsulator() crypto.Encapsulator { return encapsulator{k} }

type encapsulator struct{ *PublicKey }

func (e encapsulator) Encapsulate() (sharedKey, ciphertext []byte) {
	seed := random(SeedSize)
	defer clear(seed)
	sharedKey, ciphertext, err := e.EncapsulateFromSeed(seed)
	if err != nil {
		return random(SharedKeySize), random(e.scheme.stringSize)
	}
	return sharedKey, ciphertext
}

func random(length int) []byte {
	bytes := make([]byte, length)
	rand.Read(bytes) // It ends the program rather than fail.
	return bytes
}
