package gharial

// #include "common.h"
import "C"

import (
	"fmt"
	"slices"
)

// GenerateKeys makes many keys at once.
func (s *Scheme) GenerateKeys(count int) ([]*PrivateKey, error) {
	if count < 0 {
		return nil, fmt.Errorf("%w: %d keys", ErrLength, count)
	}
	keys := make([]*PrivateKey, count)
	pk, sk, err := s.keypairMany(count)
	if err != nil {
		return nil, err
	}
	secrets := split(sk, SecretSize)
	for i, hidden := range split(pk, s.stringSize) {
		keys[i] = s.keyOf(hidden, secrets[i])
	}
	return keys, nil
}

// ECDHMany pairs each key with the peer at its index. If the error is a [BatchError], the refused
// items are nil and the others are right.
func (s *Scheme) ECDHMany(keys []*PrivateKey, peers []*PublicKey) ([][]byte, error) {
	if len(keys) != len(peers) {
		return nil, fmt.Errorf("%w: %d keys, but %d peers", ErrLength, len(keys), len(peers))
	}
	pk, sk := make([]byte, 0, len(keys)*s.stringSize), make([]byte, 0, len(keys)*SecretSize)
	defer clear(sk[:cap(sk)])
	for i, key := range keys {
		if key.Scheme() != s {
			return nil, ErrOtherScheme
		}
		if err := key.agreesWith(peers[i]); err != nil {
			return nil, err
		}
		pk, sk = append(pk, peers[i].hidden...), append(sk, key.secret().bytes[:]...)
	}
	shared, codes, err := s.dhMany(pk, sk, len(keys))
	if err != nil {
		return nil, err
	}
	return withRefusals(split(shared, s.sharedSize), codes)
}

// EncapsulateMany returns a shared key and a ciphertext for each peer. If the error is a
// [BatchError], the refused items are nil and the others are right.
func (s *Scheme) EncapsulateMany(peers []*PublicKey) (sharedKeys, ciphertexts [][]byte, err error) {
	pk := make([]byte, 0, len(peers)*s.stringSize)
	for _, peer := range peers {
		if peer.scheme != s {
			return nil, nil, ErrOtherScheme
		}
		pk = append(pk, peer.hidden...)
	}
	ct, ss, codes, err := s.encapsMany(pk, len(peers))
	if err != nil {
		return nil, nil, err
	}
	ciphertexts, _ = withRefusals(split(ct, s.stringSize), codes)
	sharedKeys, err = withRefusals(split(ss, SharedKeySize), codes)
	return sharedKeys, ciphertexts, err
}

// DecapsulateMany opens many ciphertexts at once.
func (k *PrivateKey) DecapsulateMany(ciphertexts [][]byte) (sharedKeys [][]byte, err error) {
	if k.secret().destroyed {
		return nil, ErrDestroyed
	}
	joined, err := join("ciphertext", ciphertexts, k.Scheme().stringSize)
	if err != nil {
		return nil, err
	}
	opened, err := k.Scheme().decapsMany(joined, k.public.hidden, k.secret().bytes[:], len(ciphertexts))
	return split(opened, SharedKeySize), err
}

// EncodeMany hides many points at once. If the error is a [BatchError], the refused items are nil
// and the others are right.
func (s *Scheme) EncodeMany(points [][]byte) ([][]byte, error) {
	if s.encodeMany == nil {
		return nil, ErrNoEncoder
	}
	joined, err := join("point", points, s.pointSize)
	if err != nil {
		return nil, err
	}
	defer clear(joined)
	hidden, codes, err := s.encodeMany(joined, len(points))
	if err != nil {
		return nil, err
	}
	return withRefusals(split(hidden, s.stringSize), codes)
}

// DecodeMany decodes many strings at once.
func (s *Scheme) DecodeMany(strings [][]byte) ([][]byte, error) {
	joined, err := join("string", strings, s.stringSize)
	if err != nil {
		return nil, err
	}
	points, err := s.decodeMany(joined, len(strings))
	return split(points, s.pointSize), err
}

func join(what string, items [][]byte, size int) ([]byte, error) {
	for i, item := range items {
		if err := checkLength(what, item, size); err != nil {
			return nil, fmt.Errorf("%w (item %d)", err, i)
		}
	}
	return slices.Concat(items...), nil
}

func split(joined []byte, size int) [][]byte {
	return slices.AppendSeq(make([][]byte, 0, len(joined)/size), slices.Chunk(joined, size))
}

func withRefusals(results [][]byte, codes []C.int) ([][]byte, error) {
	if !slices.ContainsFunc(codes, func(code C.int) bool { return code != 0 }) {
		return results, nil
	}
	refusals := make(BatchError, len(codes))
	for i, code := range codes {
		if code != 0 {
			results[i], refusals[i] = nil, Error(code)
		}
	}
	return results, refusals
}
