//go:build cgo

package gharial

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

type values map[string]string

func (v values) get(names ...string) []byte {
	for _, name := range names {
		if text, ok := v[name]; ok {
			return must(hex.DecodeString(text))
		}
	}
	return nil
}

type vector struct {
	Fn      string
	In, Out values
	Rc      int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// run gives the outputs in the order of their names in the file, or nil for a function that the
// package does not have.
func run(s *Scheme, operation string, in values) (outputs [][]byte, err error) {
	one := func(output []byte, err error) ([][]byte, error) { return [][]byte{output}, err }
	pk, seed := in.get("pk", "string"), in.get("seed")
	switch operation {
	case "keypair", "key_pair":
		key := must(s.NewPrivateKey(must(s.NewKeyFromSeed(seed)).Bytes()))
		if s == Curve1174() {
			return [][]byte{key.Bytes()[:32], key.PublicKey().Bytes()}, nil
		}
		return [][]byte{key.PublicKey().Bytes(), key.Bytes()[:32]}, nil
	case "dh", "shared":
		return one(s.keyOf(nil, in.get("sk")).ECDH(must(s.NewPublicKey(pk))))
	case "encaps":
		sharedKey, ciphertext, err := must(s.NewPublicKey(pk)).EncapsulateFromSeed(seed)
		return [][]byte{ciphertext, sharedKey}, err
	case "decaps":
		return one(s.keyOf(pk, in.get("sk")).Decapsulate(in.get("ct")))
	case "encode":
		return one(s.EncodeFromSeed(in.get("point"), seed))
	case "point_to_string":
		return one(Elligator1Rev(in.get("point"), in.get("tweak")[0]))
	case "string_to_point":
		return one(Elligator1Map(in.get("string")))
	case "public_key":
		return one(Curve1174PublicKey(in.get("sk")))
	case "hide":
		return one(s.HideFromSeed(in.get("u"), seed))
	case "reveal":
		return one(s.Reveal(in.get("in", "hidden")))
	case "decode":
		return one(s.Decode(in.get("in")))
	}
	if s != Curve25519() {
		return nil, nil
	}
	switch operation {
	case "map":
		return one(Elligator2Map(in.get("hidden")))
	case "rev":
		return one(Elligator2Rev(in.get("curve"), in.get("tweak")[0]))
	case "dirty_fast":
		return one(DirtyPublicKey(in.get("sk")))
	default:
		return one(X25519(in.get("sk"), in.get("curve")))
	}
}

// parse splits a name such as curve25519_squared_dh after the longest name of a scheme.
func parse(name string) (*Scheme, string) {
	for _, s := range slices.Backward(Schemes()) {
		if operation, ok := strings.CutPrefix(name, strings.ReplaceAll(s.name, "-", "_")+"_"); ok {
			return s, operation
		}
	}
	return nil, ""
}

func TestVectors(t *testing.T) {
	count := 0
	for file, prefix := range map[string]string{
		"gls254": "", "prime_kems": "", "elligator1": "curve1174_",
		"elligator2": "curve25519_", "curve25519_squared": "curve25519_",
		"x25519_hidden": "curve25519_",
	} {
		var contents struct{ Cases []vector }
		text := must(os.ReadFile("../../tests/vectors/" + file + ".json"))
		if err := json.Unmarshal(text, &contents); err != nil {
			t.Fatal(err)
		}
		for _, v := range contents.Cases {
			s, operation := parse(prefix + v.Fn)
			outputs, err := run(s, operation, v.In)
			if outputs == nil {
				continue
			}
			count++
			if refused := errors.As(err, new(Error)); refused != (v.Rc != 0) {
				t.Errorf("%v: %v", v, err)
			}
			for i, name := range slices.Sorted(maps.Keys(v.Out)) {
				if v.Rc == 0 && hex.EncodeToString(outputs[i]) != v.Out[name] {
					t.Errorf("%v: %s is %x", v, name, outputs[i])
				}
			}
		}
	}
	if count != 446 {
		t.Errorf("%d vectors were run", count)
	}
}
