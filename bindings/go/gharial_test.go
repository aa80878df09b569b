//go:build cgo

package gharial

import (
	"bytes"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func forEachScheme(t *testing.T, test func(*testing.T, *Scheme, *PrivateKey)) {
	for _, s := range Schemes() {
		t.Run(s.String(), func(t *testing.T) { test(t, s, must(s.GenerateKey())) })
	}
}

func errorOf[T any](_ T, err error) error { return err }

func expect(t *testing.T, wanted error, got ...error) {
	t.Helper()
	for i, err := range got {
		if !errors.Is(err, wanted) {
			t.Errorf("call %d gave %v, not %v", i, err, wanted)
		}
	}
}

func expectEqual(t *testing.T, a, b []byte) {
	t.Helper()
	if len(a) == 0 || !bytes.Equal(a, b) {
		t.Errorf("%x is not %x", a, b)
	}
}

func TestStoredKeysOpenCiphertexts(t *testing.T) {
	forEachScheme(t, func(t *testing.T, s *Scheme, key *PrivateKey) {
		sharedKey, ciphertext, _ := key.PublicKey().Encapsulate()
		retyped := "\ufeff# mine\r\n" + strings.ReplaceAll(string(key.KeyFile()), "\n", "\r\n\r\n")
		for _, stored := range []*PrivateKey{
			must(s.NewPrivateKey(key.Bytes())),
			must(ParseKeyFile(key.KeyFile())),
			must(ParseKeyFile([]byte(strings.ToUpper(retyped)))),
		} {
			expectEqual(t, must(stored.Decapsulate(ciphertext)), sharedKey)
			if !stored.PublicKey().Equal(key.PublicKey()) {
				t.Error("the public key changed")
			}
		}
	})
}

func TestDamagedKeysAreRefused(t *testing.T) {
	forEachScheme(t, func(t *testing.T, s *Scheme, key *PrivateKey) {
		damaged, text := key.Bytes(), key.KeyFile()
		damaged[5]++
		expect(t, ErrMismatch, errorOf(s.NewPrivateKey(damaged)))
		for length := range len(text) - 1 {
			if _, err := ParseKeyFile(text[:length]); err == nil {
				t.Errorf("the first %d bytes were taken for a key file", length)
			}
		}
	})
}

func TestAKeyWithANegatedPointIsRefused(t *testing.T) {
	key := must(Compact().GenerateKey())
	pk, negated := key.PublicKey().Bytes(), key.PublicKey().Bytes()
	negated[0] ^= 1
	expectEqual(t, must(key.ECDH(must(Compact().NewPublicKey(negated)))), must(key.ECDH(key.PublicKey())))
	text := bytes.Replace(key.KeyFile(), hex.AppendEncode(nil, pk), hex.AppendEncode(nil, negated), 1)
	expect(t, ErrMismatch, errorOf(ParseKeyFile(text)),
		errorOf(Compact().NewPrivateKey(slices.Concat(key.Bytes()[:SecretSize], negated))))
}

func TestWrongLengthsAreErrors(t *testing.T) {
	forEachScheme(t, func(t *testing.T, s *Scheme, key *PrivateKey) {
		for _, bad := range [][]byte{nil, {}, make([]byte, 31), make([]byte, 65)} {
			_, _, err := key.PublicKey().EncapsulateFromSeed(bad)
			expect(t, ErrLength, err, errorOf(s.NewPublicKey(bad)), errorOf(s.NewPrivateKey(bad)),
				errorOf(s.NewKeyFromSeed(bad)), errorOf(key.Decapsulate(bad)), errorOf(s.Decode(bad)),
				errorOf(Squared().Encode(bad)), errorOf(Elligator2Map(bad)), errorOf(X25519(bad, bad)))
		}
		uneven := [][]byte{make([]byte, s.StringSize()-1), make([]byte, s.StringSize()+1)}
		expect(t, ErrLength, errorOf(key.DecapsulateMany(uneven)), errorOf(s.DecodeMany(uneven)),
			errorOf(s.GenerateKeys(-1)), errorOf(s.ECDHMany([]*PrivateKey{key}, nil)))
	})
}

func TestSchemesDoNotMix(t *testing.T) {
	key, other := must(Squared().GenerateKey()), must(Swift().GenerateKey())
	keys, peers := []*PrivateKey{key}, []*PublicKey{key.PublicKey()}
	expect(t, ErrOtherScheme,
		errorOf(key.ECDH(other.PublicKey())), errorOf(Swift().ECDHMany(keys, peers)))
}

func TestTheShortSchemesDoNotEncodeAndNameTheWayOut(t *testing.T) {
	for _, s := range []*Scheme{Compact(), Curve25519(), Curve1174()} {
		point := must(s.Decode(must(s.GenerateKey()).PublicKey().Bytes()))
		expect(t, ErrNoEncoder, errorOf(s.Encode(point)), errorOf(s.EncodeMany([][]byte{point})),
			errorOf(s.EncodeFromSeed(point, make([]byte, SeedSize))))
	}
	for _, way := range []string{"GenerateKey", "Hide"} {
		if !strings.Contains(ErrNoEncoder.Error(), way) {
			t.Errorf("%q does not name %s", ErrNoEncoder, way)
		}
	}
}

func TestTheBareMapsAgreeWithTheirSchemes(t *testing.T) {
	for s, parts := range map[*Scheme][]func([]byte) ([]byte, error){
		Curve25519(): {Elligator2Map, DirtyPublicKey},
		Curve1174():  {Elligator1Map, Curve1174PublicKey},
	} {
		key := must(s.GenerateKey()).Bytes()
		point := must(s.Decode(key[SecretSize:]))
		expectEqual(t, must(parts[0](key[SecretSize:])), point)
		expectEqual(t, must(parts[1](key[:SecretSize])), point)
	}
}

func TestBatchesAgreeWithSingleCalls(t *testing.T) {
	forEachScheme(t, func(t *testing.T, s *Scheme, key *PrivateKey) {
		for _, count := range []int{0, 1, 37} {
			keys := must(s.GenerateKeys(count))
			var hidden [][]byte
			var peers []*PublicKey
			for _, each := range keys {
				hidden, peers = append(hidden, each.PublicKey().Bytes()), append(peers, each.PublicKey())
			}
			shared := must(s.ECDHMany(keys, slices.Repeat([]*PublicKey{key.PublicKey()}, count)))
			opened, points := must(key.DecapsulateMany(hidden)), must(s.DecodeMany(hidden))
			sent, ciphertexts, err := s.EncapsulateMany(peers)
			if err != nil || len(sent) != count {
				t.Fatal(len(sent), err)
			}
			for i := range count {
				expectEqual(t, sent[i], must(keys[i].Decapsulate(ciphertexts[i])))
				expectEqual(t, shared[i], must(key.ECDH(keys[i].PublicKey())))
				expectEqual(t, opened[i], must(key.Decapsulate(hidden[i])))
				expectEqual(t, points[i], must(s.Decode(hidden[i])))
			}
		}
	})
}

func TestARefusedItemLeavesTheOthers(t *testing.T) {
	for _, s := range []*Scheme{Swift(), Curve25519Squared()} {
		peer := must(s.GenerateKey()).PublicKey()
		point := must(s.Decode(peer.Bytes()))
		hidden, err := s.EncodeMany([][]byte{point, bytes.Repeat([]byte{0xff}, s.PointSize())})
		expect(t, ErrNotCanonical, err)
		key := must(s.GenerateKey())
		expectEqual(t, must(key.ECDH(must(s.NewPublicKey(hidden[0])))), must(key.ECDH(peer)))
		if refusals := err.(BatchError); refusals[0] != nil || hidden[1] != nil {
			t.Errorf("%v: %x, %v", s, hidden, refusals)
		}
	}
}

func TestEncapsulateManyRefusesAProbeAndAnotherScheme(t *testing.T) {
	s := Curve25519()
	key, probe := must(s.GenerateKey()), must(s.NewPublicKey(make([]byte, 32)))
	sent, ciphertexts, err := s.EncapsulateMany([]*PublicKey{probe, key.PublicKey()})
	expect(t, ErrNoSharedSecret, err)
	if sent[0] != nil || ciphertexts[0] != nil {
		t.Errorf("the probe got %x and %x", sent[0], ciphertexts[0])
	}
	expectEqual(t, sent[1], must(key.Decapsulate(ciphertexts[1])))
	_, _, err = Compact().EncapsulateMany([]*PublicKey{probe})
	expect(t, ErrOtherScheme, err)
}

func TestX25519ManyAgreesWithSingleCalls(t *testing.T) {
	var secrets, us [][]byte
	for i := range byte(11) {
		secrets, us = append(secrets, bytes.Repeat([]byte{99 + i}, 32)), append(us, bytes.Repeat([]byte{i}, 32))
	}
	shared := must(X25519Many(secrets, us))
	for i := range us {
		expectEqual(t, shared[i], must(X25519(secrets[i], us[i])))
	}
	expect(t, ErrLength, errorOf(X25519Many(secrets, us[1:])), errorOf(X25519Many(secrets[:1], [][]byte{{9}})))
}

func TestADestroyedKeyIsWipedAndRefused(t *testing.T) {
	key := must(Curve25519().GenerateKey())
	peer := key.PublicKey()
	key.Destroy()
	expectEqual(t, key.secret().bytes[:], make([]byte, SecretSize))
	expect(t, ErrDestroyed, errorOf(key.ECDH(peer)), errorOf(key.Decapsulate(peer.Bytes())),
		errorOf(key.DecapsulateMany(nil)))
	if key.Bytes() != nil || key.KeyFile() != nil {
		t.Error("a destroyed key can be stored")
	}
}

func TestACopyOutlivesItsOriginal(t *testing.T) {
	key := *must(Swift().GenerateKey())
	before := key.Bytes()
	runtime.GC()
	runtime.GC()
	expectEqual(t, key.Bytes(), before)
}

func TestThePublicKeyIsThatOfTheStandardLibrary(t *testing.T) {
	secret := must(Curve25519().GenerateKey()).Bytes()[:32]
	standard := must(ecdh.X25519().NewPrivateKey(secret)).PublicKey().Bytes()
	expectEqual(t, must(X25519PublicKey(secret)), standard)
}

func TestAKeyOfTheStandardLibraryIsHiddenAndRevealed(t *testing.T) {
	s, u := Curve25519Squared(), must(ecdh.X25519().GenerateKey(rand.Reader)).PublicKey().Bytes()
	one, other := must(s.Hide(u)), must(s.Hide(u))
	expectEqual(t, must(s.Reveal(one)), u)
	if bytes.Equal(one, other) {
		t.Error("Hide drew no randomness")
	}
	expect(t, ErrLength, errorOf(s.Hide(one)), errorOf(s.HideFromSeed(u, nil)), errorOf(s.Reveal(u)))
	expect(t, ErrCannotHide, errorOf(Curve25519().Hide(u)), errorOf(Swift().HideFromSeed(u, u)))
	expect(t, ErrCannotReveal, errorOf(Swift().Reveal(one)))
}
