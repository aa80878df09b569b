//go:build cgo && go1.26

package gharial

import (
	"bytes"
	"crypto"
	"testing"
)

func TestKeysFitTheStandardInterfaces(t *testing.T) {
	for _, s := range Schemes() {
		var key crypto.Decapsulator
		key, _ = s.GenerateKey()
		theirs, ciphertext := key.Encapsulator().Encapsulate()
		if ours, err := key.Decapsulate(ciphertext); err != nil || !bytes.Equal(ours, theirs) {
			t.Errorf("%v: the keys differ, with the error %v", s, err)
		}
	}
}

func TestAKeyOfSmallOrderGetsRandomBytes(t *testing.T) {
	probe, _ := Curve25519().NewPublicKey(make([]byte, 32))
	if _, _, err := probe.Encapsulate(); err != ErrNoSharedSecret {
		t.Fatalf("the probe gives %v", err)
	}
	key, ciphertext := probe.Encapsulator().Encapsulate()
	otherKey, otherCiphertext := probe.Encapsulator().Encapsulate()
	if len(ciphertext) != 32 || bytes.Equal(key, otherKey) || bytes.Equal(ciphertext, otherCiphertext) {
		t.Error("its answers repeat")
	}
}

func TestECDHTakesABareSecret(t *testing.T) {
	for _, s := range Schemes() {
		a, _ := s.GenerateKey()
		b, _ := s.GenerateKey()
		ours, err := s.ECDH(a.Bytes()[:SecretSize], b.PublicKey().Bytes())
		if theirs, _ := b.ECDH(a.PublicKey()); err != nil || !bytes.Equal(ours, theirs) {
			t.Errorf("%v: the secrets differ, with the error %v", s, err)
		}
		if _, err := s.ECDH(a.Bytes(), b.PublicKey().Bytes()); err == nil {
			t.Errorf("%v: a whole private key passes for a secret", s)
		}
	}
}
