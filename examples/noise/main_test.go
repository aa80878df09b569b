package main

import (
	"testing"

	"github.com/flynn/noise"

	gharial "gharial.invalid/gharial/bindings/go"
)

// BenchmarkIK times both sides of a handshake, with flynn/noise's own X25519 first.
func BenchmarkIK(b *testing.B) {
	functions := []noise.DHFunc{noise.DH25519, hiddenDH{gharial.Curve25519()}, hiddenDH{gharial.Compact()}}
	for _, dh := range functions {
		b.Run(dh.DHName(), func(b *testing.B) {
			p, err := newParties(dh)
			for err == nil && b.Loop() {
				_, err = p.shakeHands()
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
