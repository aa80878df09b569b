//go:build cgo

package gharial

// Hide turns an ordinary X25519 public key, such as crypto/ecdh or HPKE makes, into a string. That
// looks random only if the observer does not know the key, and it is hidden once. Any other u is
// refused, since it could not come back. All schemes but [Curve25519Squared] give [ErrCannotHide].
func (s *Scheme) Hide(u []byte) (hidden []byte, err error) { return s.hideWith(u, nil) }

// HideFromSeed is like [Scheme.Hide], but takes its randomness from a seed.
func (s *Scheme) HideFromSeed(u, seed []byte) (hidden []byte, err error) {
	return s.hideWith(u, required(seed))
}

func (s *Scheme) hideWith(u, seed []byte) ([]byte, error) {
	if s.hide == nil {
		return nil, ErrCannotHide
	}
	return s.hide(u, seed)
}

// Reveal returns the ordinary X25519 public key in a string from [Scheme.Hide] or
// [Scheme.GenerateKey], byte for byte. Every string of the right length gives one, or zeros if its
// point has small order. All schemes but [Curve25519] and [Curve25519Squared] give [ErrCannotReveal].
func (s *Scheme) Reveal(hidden []byte) (u []byte, err error) {
	if s.reveal == nil {
		return nil, ErrCannotReveal
	}
	return s.reveal(hidden)
}
