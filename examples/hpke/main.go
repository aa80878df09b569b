//go:build go1.26

// HPKE messages that look random from their first byte. Each starts with an X25519 public key,
// `enc`, which the sender hides and the recipient reveals. The hidden keys are printed:
//
//	go run ./examples/hpke | gharial check --scheme curve25519-squared
package main

import (
	"crypto/ecdh"
	"crypto/hpke"
	"errors"
	"fmt"
	"log"
	"slices"

	gharial "gharial.invalid/gharial/bindings/go"
)

const (
	messages = 400
	encSize  = 32
)

var (
	scheme = gharial.Curve25519Squared()
	kdf    = hpke.HKDFSHA256()
	aead   = hpke.ChaCha20Poly1305()
	info   = []byte("an example of gharial")
)

func seal(recipient hpke.PublicKey, message []byte) (wire []byte, err error) {
	sealed, err := hpke.Seal(recipient, kdf, aead, info, message)
	if err != nil {
		return nil, err
	}
	hidden, err := scheme.Hide(sealed[:encSize])
	if err != nil {
		return nil, err
	}
	return slices.Concat(hidden, sealed[encSize:]), nil
}

// A real recipient treats all errors alike, so that a probe learns nothing.
func open(key hpke.PrivateKey, wire []byte) (message []byte, err error) {
	size := scheme.StringSize()
	if len(wire) < size {
		return nil, errors.New("the message is too short")
	}
	enc, err := scheme.Reveal(wire[:size])
	if err != nil {
		return nil, err
	}
	return hpke.Open(key, kdf, aead, info, slices.Concat(enc, wire[size:]))
}

func main() {
	log.SetFlags(0)
	key, err := hpke.DHKEM(ecdh.X25519()).GenerateKey()
	if err != nil {
		log.Fatal(err)
	}
	for i := range messages {
		sent := fmt.Appendf(nil, "message %d", i)
		wire, err := seal(key.PublicKey(), sent)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%x\n", wire[:scheme.StringSize()])
		if received, err := open(key, wire); err != nil || !slices.Equal(received, sent) {
			log.Fatalf("%s did not open: %v", sent, err)
		}
	}
	log.Printf("all %d messages opened", messages)
}
