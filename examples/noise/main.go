// Noise IK through flynn/noise, with keys that look random. It prints the ephemeral keys of many
// handshakes as they go on the wire, for `gharial check`.
package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/flynn/noise"

	gharial "gharial.invalid/gharial/bindings/go"
)

// hiddenDH is a scheme as a Noise DH function. A public key is the hidden string, which Noise both
// sends and hashes. Store both halves of a static key: the secret does not determine the string.
type hiddenDH struct{ *gharial.Scheme }

func (h hiddenDH) GenerateKeypair(random io.Reader) (noise.DHKey, error) {
	seed := make([]byte, gharial.SeedSize)
	defer clear(seed)
	if _, err := io.ReadFull(random, seed); err != nil {
		return noise.DHKey{}, err
	}
	key, err := h.NewKeyFromSeed(seed)
	if err != nil {
		return noise.DHKey{}, err
	}
	defer key.Destroy()
	return noise.DHKey{Private: key.Bytes()[:gharial.SecretSize], Public: key.PublicKey().Bytes()}, nil
}

func (h hiddenDH) DH(secret, peer []byte) ([]byte, error) { return h.ECDH(secret, peer) }
func (h hiddenDH) DHLen() int                             { return h.StringSize() }
func (h hiddenDH) DHName() string                         { return "Gharial+" + strings.ReplaceAll(h.String(), "-", "+") }

// parties holds the static keys of a client and of the server that it knows.
type parties struct {
	suite          noise.CipherSuite
	client, server noise.DHKey
}

func newParties(dh noise.DHFunc) (p parties, err error) {
	p.suite = noise.NewCipherSuite(dh, noise.CipherChaChaPoly, noise.HashBLAKE2s)
	if p.client, err = dh.GenerateKeypair(rand.Reader); err == nil {
		p.server, err = dh.GenerateKeypair(rand.Reader)
	}
	return p, err
}

// shakeHands returns the two messages.
func (p parties) shakeHands() (wire [2][]byte, err error) {
	client, err := noise.NewHandshakeState(noise.Config{
		CipherSuite: p.suite, Pattern: noise.HandshakeIK, Initiator: true,
		StaticKeypair: p.client, PeerStatic: p.server.Public,
	})
	if err != nil {
		return wire, err
	}
	server, err := noise.NewHandshakeState(noise.Config{
		CipherSuite: p.suite, Pattern: noise.HandshakeIK, StaticKeypair: p.server,
	})
	if err != nil {
		return wire, err
	}
	sides := [2]*noise.HandshakeState{client, server}
	for turn, sender := range sides {
		if wire[turn], _, _, err = sender.WriteMessage(nil, nil); err != nil {
			return wire, err
		}
		if _, _, _, err = sides[1-turn].ReadMessage(nil, wire[turn]); err != nil {
			return wire, err
		}
	}
	if !bytes.Equal(client.ChannelBinding(), server.ChannelBinding()) {
		return wire, errors.New("the two sides disagree")
	}
	return wire, nil
}

func main() {
	name := flag.String("scheme", "curve25519", "the scheme that hides the keys")
	count := flag.Int("handshakes", 1000, "how many handshakes to make")
	flag.Parse()
	scheme := gharial.SchemeNamed(*name)
	if scheme == nil {
		log.Fatalf("there is no scheme %q", *name)
	}
	p, err := newParties(hiddenDH{scheme})
	if err != nil {
		log.Fatal(err)
	}
	for range *count {
		wire, err := p.shakeHands()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%x\n%x\n", wire[0][:scheme.StringSize()], wire[1][:scheme.StringSize()])
	}
}
