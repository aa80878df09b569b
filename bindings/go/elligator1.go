//go:build cgo

package gharial

// These are the parts of the scheme Curve1174, for protocols that use them singly. A point has 64
// bytes, and every other slice 32. A secret is the first 32 of PrivateKey.Bytes.

// Elligator1Map returns the point that a string maps to.
func Elligator1Map(hidden []byte) (point []byte, err error) {
	return rawCurve1174StringToPoint(hidden)
}

// Elligator1Rev is the bare inverse of [Elligator1Map], and gives [ErrNotInImage] for half of all
// points.
//
// It hides no ordinary public key, which lies in the subgroup and stays recognisable. The string
// looks random only for a point from [Curve1174PublicKey] and a fresh random tweak.
// [Scheme.GenerateKey] sees to both.
func Elligator1Rev(point []byte, tweak byte) (hidden []byte, err error) {
	return rawCurve1174PointToString(point, tweak)
}

// Curve1174PublicKey returns the point that a hidden key maps to. The points cover the whole curve
// only if the secrets are uniform, with no bit cleared.
func Curve1174PublicKey(secret []byte) (point []byte, err error) {
	return rawCurve1174PublicKey(secret)
}
