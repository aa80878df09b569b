// Code generated from generator/interface.py by `make generate`. DO NOT EDIT.

// These declarations are for version 0.3.0 of the library.

package gharial

/*
#include "common.h"
#cgo noescape gharial_gls254_squared_keypair
#cgo nocallback gharial_gls254_squared_keypair
#cgo noescape gharial_gls254_squared_dh
#cgo nocallback gharial_gls254_squared_dh
#cgo noescape gharial_gls254_squared_encaps
#cgo nocallback gharial_gls254_squared_encaps
#cgo noescape gharial_gls254_squared_decaps
#cgo nocallback gharial_gls254_squared_decaps
#cgo noescape gharial_gls254_squared_encode
#cgo nocallback gharial_gls254_squared_encode
#cgo noescape gharial_gls254_squared_decode
#cgo nocallback gharial_gls254_squared_decode
#cgo noescape gharial_gls254_squared_keypair_many
#cgo nocallback gharial_gls254_squared_keypair_many
#cgo noescape gharial_gls254_squared_dh_many
#cgo nocallback gharial_gls254_squared_dh_many
#cgo noescape gharial_gls254_squared_encaps_many
#cgo nocallback gharial_gls254_squared_encaps_many
#cgo noescape gharial_gls254_squared_decaps_many
#cgo nocallback gharial_gls254_squared_decaps_many
#cgo noescape gharial_gls254_squared_encode_many
#cgo nocallback gharial_gls254_squared_encode_many
#cgo noescape gharial_gls254_squared_decode_many
#cgo nocallback gharial_gls254_squared_decode_many
#cgo noescape gharial_gls254_swift_keypair
#cgo nocallback gharial_gls254_swift_keypair
#cgo noescape gharial_gls254_swift_dh
#cgo nocallback gharial_gls254_swift_dh
#cgo noescape gharial_gls254_swift_encaps
#cgo nocallback gharial_gls254_swift_encaps
#cgo noescape gharial_gls254_swift_decaps
#cgo nocallback gharial_gls254_swift_decaps
#cgo noescape gharial_gls254_swift_encode
#cgo nocallback gharial_gls254_swift_encode
#cgo noescape gharial_gls254_swift_decode
#cgo nocallback gharial_gls254_swift_decode
#cgo noescape gharial_gls254_swift_keypair_many
#cgo nocallback gharial_gls254_swift_keypair_many
#cgo noescape gharial_gls254_swift_dh_many
#cgo nocallback gharial_gls254_swift_dh_many
#cgo noescape gharial_gls254_swift_encaps_many
#cgo nocallback gharial_gls254_swift_encaps_many
#cgo noescape gharial_gls254_swift_decaps_many
#cgo nocallback gharial_gls254_swift_decaps_many
#cgo noescape gharial_gls254_swift_encode_many
#cgo nocallback gharial_gls254_swift_encode_many
#cgo noescape gharial_gls254_swift_decode_many
#cgo nocallback gharial_gls254_swift_decode_many
#cgo noescape gharial_gls254_compact_keypair
#cgo nocallback gharial_gls254_compact_keypair
#cgo noescape gharial_gls254_compact_dh
#cgo nocallback gharial_gls254_compact_dh
#cgo noescape gharial_gls254_compact_encaps
#cgo nocallback gharial_gls254_compact_encaps
#cgo noescape gharial_gls254_compact_decaps
#cgo nocallback gharial_gls254_compact_decaps
#cgo noescape gharial_gls254_compact_decode
#cgo nocallback gharial_gls254_compact_decode
#cgo noescape gharial_gls254_compact_keypair_many
#cgo nocallback gharial_gls254_compact_keypair_many
#cgo noescape gharial_gls254_compact_dh_many
#cgo nocallback gharial_gls254_compact_dh_many
#cgo noescape gharial_gls254_compact_encaps_many
#cgo nocallback gharial_gls254_compact_encaps_many
#cgo noescape gharial_gls254_compact_decaps_many
#cgo nocallback gharial_gls254_compact_decaps_many
#cgo noescape gharial_gls254_compact_decode_many
#cgo nocallback gharial_gls254_compact_decode_many
#cgo noescape gharial_curve25519_keypair
#cgo nocallback gharial_curve25519_keypair
#cgo noescape gharial_curve25519_dh
#cgo nocallback gharial_curve25519_dh
#cgo noescape gharial_curve25519_encaps
#cgo nocallback gharial_curve25519_encaps
#cgo noescape gharial_curve25519_decaps
#cgo nocallback gharial_curve25519_decaps
#cgo noescape gharial_curve25519_map
#cgo nocallback gharial_curve25519_map
#cgo noescape gharial_curve25519_reveal
#cgo nocallback gharial_curve25519_reveal
#cgo noescape gharial_curve25519_keypair_many
#cgo nocallback gharial_curve25519_keypair_many
#cgo noescape gharial_curve25519_dh_many
#cgo nocallback gharial_curve25519_dh_many
#cgo noescape gharial_curve25519_encaps_many
#cgo nocallback gharial_curve25519_encaps_many
#cgo noescape gharial_curve25519_decaps_many
#cgo nocallback gharial_curve25519_decaps_many
#cgo noescape gharial_curve25519_map_many
#cgo nocallback gharial_curve25519_map_many
#cgo noescape gharial_curve25519_squared_keypair
#cgo nocallback gharial_curve25519_squared_keypair
#cgo noescape gharial_curve25519_squared_dh
#cgo nocallback gharial_curve25519_squared_dh
#cgo noescape gharial_curve25519_squared_encaps
#cgo nocallback gharial_curve25519_squared_encaps
#cgo noescape gharial_curve25519_squared_decaps
#cgo nocallback gharial_curve25519_squared_decaps
#cgo noescape gharial_curve25519_squared_encode
#cgo nocallback gharial_curve25519_squared_encode
#cgo noescape gharial_curve25519_squared_decode
#cgo nocallback gharial_curve25519_squared_decode
#cgo noescape gharial_curve25519_squared_hide
#cgo nocallback gharial_curve25519_squared_hide
#cgo noescape gharial_curve25519_squared_reveal
#cgo nocallback gharial_curve25519_squared_reveal
#cgo noescape gharial_curve25519_squared_keypair_many
#cgo nocallback gharial_curve25519_squared_keypair_many
#cgo noescape gharial_curve25519_squared_dh_many
#cgo nocallback gharial_curve25519_squared_dh_many
#cgo noescape gharial_curve25519_squared_encaps_many
#cgo nocallback gharial_curve25519_squared_encaps_many
#cgo noescape gharial_curve25519_squared_decaps_many
#cgo nocallback gharial_curve25519_squared_decaps_many
#cgo noescape gharial_curve25519_squared_encode_many
#cgo nocallback gharial_curve25519_squared_encode_many
#cgo noescape gharial_curve25519_squared_decode_many
#cgo nocallback gharial_curve25519_squared_decode_many
#cgo noescape gharial_curve1174_keypair
#cgo nocallback gharial_curve1174_keypair
#cgo noescape gharial_curve1174_dh
#cgo nocallback gharial_curve1174_dh
#cgo noescape gharial_curve1174_encaps
#cgo nocallback gharial_curve1174_encaps
#cgo noescape gharial_curve1174_decaps
#cgo nocallback gharial_curve1174_decaps
#cgo noescape gharial_curve1174_string_to_point
#cgo nocallback gharial_curve1174_string_to_point
#cgo noescape gharial_curve1174_keypair_many
#cgo nocallback gharial_curve1174_keypair_many
#cgo noescape gharial_curve1174_dh_many
#cgo nocallback gharial_curve1174_dh_many
#cgo noescape gharial_curve1174_encaps_many
#cgo nocallback gharial_curve1174_encaps_many
#cgo noescape gharial_curve1174_decaps_many
#cgo nocallback gharial_curve1174_decaps_many
#cgo noescape gharial_curve1174_string_to_point_many
#cgo nocallback gharial_curve1174_string_to_point_many
#cgo noescape gharial_curve25519_rev
#cgo nocallback gharial_curve25519_rev
#cgo noescape gharial_curve25519_dirty_fast
#cgo nocallback gharial_curve25519_dirty_fast
#cgo noescape gharial_curve25519_public_key
#cgo nocallback gharial_curve25519_public_key
#cgo noescape gharial_curve25519_x25519
#cgo nocallback gharial_curve25519_x25519
#cgo noescape gharial_curve1174_point_to_string
#cgo nocallback gharial_curve1174_point_to_string
#cgo noescape gharial_curve1174_public_key
#cgo nocallback gharial_curve1174_public_key
#cgo noescape gharial_curve25519_x25519_many
#cgo nocallback gharial_curve25519_x25519_many
*/
import "C"

// Squared returns the scheme "squared", whose strings have 64 bytes.
func Squared() *Scheme { return schemeSquared }

var schemeSquared = &Scheme{
	name:       "squared",
	stringSize: 64,
	pointSize:  64,
	sharedSize: 32,

	keypair:     rawGls254SquaredKeypair,
	dh:          rawGls254SquaredDh,
	encaps:      rawGls254SquaredEncaps,
	decaps:      rawGls254SquaredDecaps,
	encode:      rawGls254SquaredEncode,
	decode:      rawGls254SquaredDecode,
	keypairMany: rawGls254SquaredKeypairMany,
	dhMany:      rawGls254SquaredDhMany,
	encapsMany:  rawGls254SquaredEncapsMany,
	decapsMany:  rawGls254SquaredDecapsMany,
	encodeMany:  rawGls254SquaredEncodeMany,
	decodeMany:  rawGls254SquaredDecodeMany,
}

// Swift returns the scheme "swift", whose strings have 64 bytes.
func Swift() *Scheme { return schemeSwift }

var schemeSwift = &Scheme{
	name:       "swift",
	stringSize: 64,
	pointSize:  64,
	sharedSize: 32,

	keypair:     rawGls254SwiftKeypair,
	dh:          rawGls254SwiftDh,
	encaps:      rawGls254SwiftEncaps,
	decaps:      rawGls254SwiftDecaps,
	encode:      rawGls254SwiftEncode,
	decode:      rawGls254SwiftDecode,
	keypairMany: rawGls254SwiftKeypairMany,
	dhMany:      rawGls254SwiftDhMany,
	encapsMany:  rawGls254SwiftEncapsMany,
	decapsMany:  rawGls254SwiftDecapsMany,
	encodeMany:  rawGls254SwiftEncodeMany,
	decodeMany:  rawGls254SwiftDecodeMany,
}

// Compact returns the scheme "compact", whose strings have 32 bytes.
func Compact() *Scheme { return schemeCompact }

var schemeCompact = &Scheme{
	name:       "compact",
	stringSize: 32,
	pointSize:  64,
	sharedSize: 32,

	keypair:     rawGls254CompactKeypair,
	dh:          rawGls254CompactDh,
	encaps:      rawGls254CompactEncaps,
	decaps:      rawGls254CompactDecaps,
	decode:      rawGls254CompactDecode,
	keypairMany: rawGls254CompactKeypairMany,
	dhMany:      rawGls254CompactDhMany,
	encapsMany:  rawGls254CompactEncapsMany,
	decapsMany:  rawGls254CompactDecapsMany,
	decodeMany:  rawGls254CompactDecodeMany,
}

// Curve25519 returns the scheme "curve25519", whose strings have 32 bytes.
func Curve25519() *Scheme { return schemeCurve25519 }

var schemeCurve25519 = &Scheme{
	name:       "curve25519",
	stringSize: 32,
	pointSize:  32,
	sharedSize: 32,

	keypair:     rawCurve25519Keypair,
	dh:          rawCurve25519Dh,
	encaps:      rawCurve25519Encaps,
	decaps:      rawCurve25519Decaps,
	decode:      rawCurve25519Map,
	reveal:      rawCurve25519Reveal,
	keypairMany: rawCurve25519KeypairMany,
	dhMany:      rawCurve25519DhMany,
	encapsMany:  rawCurve25519EncapsMany,
	decapsMany:  rawCurve25519DecapsMany,
	decodeMany:  rawCurve25519MapMany,
}

// Curve25519Squared returns the scheme "curve25519-squared", whose strings have 64 bytes.
func Curve25519Squared() *Scheme { return schemeCurve25519Squared }

var schemeCurve25519Squared = &Scheme{
	name:       "curve25519-squared",
	stringSize: 64,
	pointSize:  32,
	sharedSize: 32,

	keypair:     rawCurve25519SquaredKeypair,
	dh:          rawCurve25519SquaredDh,
	encaps:      rawCurve25519SquaredEncaps,
	decaps:      rawCurve25519SquaredDecaps,
	encode:      rawCurve25519SquaredEncode,
	decode:      rawCurve25519SquaredDecode,
	hide:        rawCurve25519SquaredHide,
	reveal:      rawCurve25519SquaredReveal,
	keypairMany: rawCurve25519SquaredKeypairMany,
	dhMany:      rawCurve25519SquaredDhMany,
	encapsMany:  rawCurve25519SquaredEncapsMany,
	decapsMany:  rawCurve25519SquaredDecapsMany,
	encodeMany:  rawCurve25519SquaredEncodeMany,
	decodeMany:  rawCurve25519SquaredDecodeMany,
}

// Curve1174 returns the scheme "curve1174", whose strings have 32 bytes.
func Curve1174() *Scheme { return schemeCurve1174 }

var schemeCurve1174 = &Scheme{
	name:       "curve1174",
	stringSize: 32,
	pointSize:  64,
	sharedSize: 64,

	keypair:     rawCurve1174Keypair,
	dh:          rawCurve1174Dh,
	encaps:      rawCurve1174Encaps,
	decaps:      rawCurve1174Decaps,
	decode:      rawCurve1174StringToPoint,
	keypairMany: rawCurve1174KeypairMany,
	dhMany:      rawCurve1174DhMany,
	encapsMany:  rawCurve1174EncapsMany,
	decapsMany:  rawCurve1174DecapsMany,
	decodeMany:  rawCurve1174StringToPointMany,
}

// Schemes returns all the schemes.
func Schemes() []*Scheme {
	return []*Scheme{
		schemeSquared,
		schemeSwift,
		schemeCompact,
		schemeCurve25519,
		schemeCurve25519Squared,
		schemeCurve1174,
	}
}

func rawGls254SquaredKeypair(seed []byte) (pk []byte, sk []byte, err error) {
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	pk = make([]byte, 64)
	sk = make([]byte, 32)
	if code := C.gharial_gls254_squared_keypair(first(pk), first(sk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawGls254SquaredDh(pk []byte, sk []byte) (shared []byte, err error) {
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	shared = make([]byte, 32)
	if code := C.gharial_gls254_squared_dh(first(shared), first(pk), first(sk)); code != 0 {
		return nil, Error(code)
	}
	return shared, nil
}

func rawGls254SquaredEncaps(pk []byte, seed []byte) (ct []byte, ss []byte, err error) {
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	ct = make([]byte, 64)
	ss = make([]byte, 32)
	if code := C.gharial_gls254_squared_encaps(first(ct), first(ss), first(pk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return ct, ss, nil
}

func rawGls254SquaredDecaps(ct []byte, pk []byte, sk []byte) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, 64); err != nil {
		return
	}
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, 32)
	C.gharial_gls254_squared_decaps(first(ss), first(ct), first(pk), first(sk))
	return ss, nil
}

func rawGls254SquaredEncode(point []byte, seed []byte) (out []byte, err error) {
	if err = checkLength("point", point, 64); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	out = make([]byte, 64)
	if code := C.gharial_gls254_squared_encode(first(out), first(point), first(seed)); code != 0 {
		return nil, Error(code)
	}
	return out, nil
}

func rawGls254SquaredDecode(hidden []byte) (point []byte, err error) {
	if err = checkLength("string", hidden, 64); err != nil {
		return
	}
	point = make([]byte, 64)
	C.gharial_gls254_squared_decode(first(point), first(hidden))
	return point, nil
}

func rawGls254SquaredKeypairMany(count int) (pk []byte, sk []byte, err error) {
	pk = make([]byte, count*64)
	sk = make([]byte, count*32)
	if code := C.gharial_gls254_squared_keypair_many(first(pk), first(sk), nil, C.size_t(count)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawGls254SquaredDhMany(pk []byte, sk []byte, count int) (shared []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	shared = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_gls254_squared_dh_many(first(shared), first(pk), first(sk), C.size_t(count), firstCode(codes))
	return shared, codes, nil
}

func rawGls254SquaredEncapsMany(pk []byte, count int) (ct []byte, ss []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*64); err != nil {
		return
	}
	ct = make([]byte, count*64)
	ss = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_gls254_squared_encaps_many(first(ct), first(ss), first(pk), nil, C.size_t(count), firstCode(codes))
	return ct, ss, codes, nil
}

func rawGls254SquaredDecapsMany(ct []byte, pk []byte, sk []byte, count int) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, count*64); err != nil {
		return
	}
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, count*32)
	C.gharial_gls254_squared_decaps_many(first(ss), first(ct), first(pk), first(sk), C.size_t(count))
	return ss, nil
}

func rawGls254SquaredEncodeMany(point []byte, count int) (out []byte, codes []C.int, err error) {
	if err = checkLength("point", point, count*64); err != nil {
		return
	}
	out = make([]byte, count*64)
	codes = make([]C.int, count)
	C.gharial_gls254_squared_encode_many(first(out), first(point), nil, C.size_t(count), firstCode(codes))
	return out, codes, nil
}

func rawGls254SquaredDecodeMany(hidden []byte, count int) (point []byte, err error) {
	if err = checkLength("string", hidden, count*64); err != nil {
		return
	}
	point = make([]byte, count*64)
	C.gharial_gls254_squared_decode_many(first(point), first(hidden), C.size_t(count))
	return point, nil
}

func rawGls254SwiftKeypair(seed []byte) (pk []byte, sk []byte, err error) {
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	pk = make([]byte, 64)
	sk = make([]byte, 32)
	if code := C.gharial_gls254_swift_keypair(first(pk), first(sk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawGls254SwiftDh(pk []byte, sk []byte) (shared []byte, err error) {
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	shared = make([]byte, 32)
	if code := C.gharial_gls254_swift_dh(first(shared), first(pk), first(sk)); code != 0 {
		return nil, Error(code)
	}
	return shared, nil
}

func rawGls254SwiftEncaps(pk []byte, seed []byte) (ct []byte, ss []byte, err error) {
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	ct = make([]byte, 64)
	ss = make([]byte, 32)
	if code := C.gharial_gls254_swift_encaps(first(ct), first(ss), first(pk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return ct, ss, nil
}

func rawGls254SwiftDecaps(ct []byte, pk []byte, sk []byte) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, 64); err != nil {
		return
	}
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, 32)
	C.gharial_gls254_swift_decaps(first(ss), first(ct), first(pk), first(sk))
	return ss, nil
}

func rawGls254SwiftEncode(point []byte, seed []byte) (out []byte, err error) {
	if err = checkLength("point", point, 64); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	out = make([]byte, 64)
	if code := C.gharial_gls254_swift_encode(first(out), first(point), first(seed)); code != 0 {
		return nil, Error(code)
	}
	return out, nil
}

func rawGls254SwiftDecode(hidden []byte) (point []byte, err error) {
	if err = checkLength("string", hidden, 64); err != nil {
		return
	}
	point = make([]byte, 64)
	C.gharial_gls254_swift_decode(first(point), first(hidden))
	return point, nil
}

func rawGls254SwiftKeypairMany(count int) (pk []byte, sk []byte, err error) {
	pk = make([]byte, count*64)
	sk = make([]byte, count*32)
	if code := C.gharial_gls254_swift_keypair_many(first(pk), first(sk), nil, C.size_t(count)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawGls254SwiftDhMany(pk []byte, sk []byte, count int) (shared []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	shared = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_gls254_swift_dh_many(first(shared), first(pk), first(sk), C.size_t(count), firstCode(codes))
	return shared, codes, nil
}

func rawGls254SwiftEncapsMany(pk []byte, count int) (ct []byte, ss []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*64); err != nil {
		return
	}
	ct = make([]byte, count*64)
	ss = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_gls254_swift_encaps_many(first(ct), first(ss), first(pk), nil, C.size_t(count), firstCode(codes))
	return ct, ss, codes, nil
}

func rawGls254SwiftDecapsMany(ct []byte, pk []byte, sk []byte, count int) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, count*64); err != nil {
		return
	}
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, count*32)
	C.gharial_gls254_swift_decaps_many(first(ss), first(ct), first(pk), first(sk), C.size_t(count))
	return ss, nil
}

func rawGls254SwiftEncodeMany(point []byte, count int) (out []byte, codes []C.int, err error) {
	if err = checkLength("point", point, count*64); err != nil {
		return
	}
	out = make([]byte, count*64)
	codes = make([]C.int, count)
	C.gharial_gls254_swift_encode_many(first(out), first(point), nil, C.size_t(count), firstCode(codes))
	return out, codes, nil
}

func rawGls254SwiftDecodeMany(hidden []byte, count int) (point []byte, err error) {
	if err = checkLength("string", hidden, count*64); err != nil {
		return
	}
	point = make([]byte, count*64)
	C.gharial_gls254_swift_decode_many(first(point), first(hidden), C.size_t(count))
	return point, nil
}

func rawGls254CompactKeypair(seed []byte) (pk []byte, sk []byte, err error) {
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	pk = make([]byte, 32)
	sk = make([]byte, 32)
	if code := C.gharial_gls254_compact_keypair(first(pk), first(sk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawGls254CompactDh(pk []byte, sk []byte) (shared []byte, err error) {
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	shared = make([]byte, 32)
	if code := C.gharial_gls254_compact_dh(first(shared), first(pk), first(sk)); code != 0 {
		return nil, Error(code)
	}
	return shared, nil
}

func rawGls254CompactEncaps(pk []byte, seed []byte) (ct []byte, ss []byte, err error) {
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	ct = make([]byte, 32)
	ss = make([]byte, 32)
	if code := C.gharial_gls254_compact_encaps(first(ct), first(ss), first(pk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return ct, ss, nil
}

func rawGls254CompactDecaps(ct []byte, pk []byte, sk []byte) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, 32); err != nil {
		return
	}
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, 32)
	C.gharial_gls254_compact_decaps(first(ss), first(ct), first(pk), first(sk))
	return ss, nil
}

func rawGls254CompactDecode(hidden []byte) (point []byte, err error) {
	if err = checkLength("string", hidden, 32); err != nil {
		return
	}
	point = make([]byte, 64)
	C.gharial_gls254_compact_decode(first(point), first(hidden))
	return point, nil
}

func rawGls254CompactKeypairMany(count int) (pk []byte, sk []byte, err error) {
	pk = make([]byte, count*32)
	sk = make([]byte, count*32)
	if code := C.gharial_gls254_compact_keypair_many(first(pk), first(sk), nil, C.size_t(count)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawGls254CompactDhMany(pk []byte, sk []byte, count int) (shared []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	shared = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_gls254_compact_dh_many(first(shared), first(pk), first(sk), C.size_t(count), firstCode(codes))
	return shared, codes, nil
}

func rawGls254CompactEncapsMany(pk []byte, count int) (ct []byte, ss []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*32); err != nil {
		return
	}
	ct = make([]byte, count*32)
	ss = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_gls254_compact_encaps_many(first(ct), first(ss), first(pk), nil, C.size_t(count), firstCode(codes))
	return ct, ss, codes, nil
}

func rawGls254CompactDecapsMany(ct []byte, pk []byte, sk []byte, count int) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, count*32); err != nil {
		return
	}
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, count*32)
	C.gharial_gls254_compact_decaps_many(first(ss), first(ct), first(pk), first(sk), C.size_t(count))
	return ss, nil
}

func rawGls254CompactDecodeMany(hidden []byte, count int) (point []byte, err error) {
	if err = checkLength("string", hidden, count*32); err != nil {
		return
	}
	point = make([]byte, count*64)
	C.gharial_gls254_compact_decode_many(first(point), first(hidden), C.size_t(count))
	return point, nil
}

func rawCurve25519Keypair(seed []byte) (hidden []byte, sk []byte, err error) {
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	hidden = make([]byte, 32)
	sk = make([]byte, 32)
	if code := C.gharial_curve25519_keypair(first(hidden), first(sk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return hidden, sk, nil
}

func rawCurve25519Dh(hidden []byte, sk []byte) (shared []byte, err error) {
	if err = checkLength("string", hidden, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	shared = make([]byte, 32)
	if code := C.gharial_curve25519_dh(first(shared), first(hidden), first(sk)); code != 0 {
		return nil, Error(code)
	}
	return shared, nil
}

func rawCurve25519Encaps(pk []byte, seed []byte) (ct []byte, ss []byte, err error) {
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	ct = make([]byte, 32)
	ss = make([]byte, 32)
	if code := C.gharial_curve25519_encaps(first(ct), first(ss), first(pk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return ct, ss, nil
}

func rawCurve25519Decaps(ct []byte, pk []byte, sk []byte) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, 32); err != nil {
		return
	}
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, 32)
	C.gharial_curve25519_decaps(first(ss), first(ct), first(pk), first(sk))
	return ss, nil
}

func rawCurve25519Map(hidden []byte) (curve []byte, err error) {
	if err = checkLength("string", hidden, 32); err != nil {
		return
	}
	curve = make([]byte, 32)
	C.gharial_curve25519_map(first(curve), first(hidden))
	return curve, nil
}

func rawCurve25519Reveal(hidden []byte) (u []byte, err error) {
	if err = checkLength("string", hidden, 32); err != nil {
		return
	}
	u = make([]byte, 32)
	C.gharial_curve25519_reveal(first(u), first(hidden))
	return u, nil
}

func rawCurve25519KeypairMany(count int) (hidden []byte, sk []byte, err error) {
	hidden = make([]byte, count*32)
	sk = make([]byte, count*32)
	if code := C.gharial_curve25519_keypair_many(first(hidden), first(sk), nil, C.size_t(count)); code != 0 {
		return nil, nil, Error(code)
	}
	return hidden, sk, nil
}

func rawCurve25519DhMany(hidden []byte, sk []byte, count int) (shared []byte, codes []C.int, err error) {
	if err = checkLength("string", hidden, count*32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	shared = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_curve25519_dh_many(first(shared), first(hidden), first(sk), C.size_t(count), firstCode(codes))
	return shared, codes, nil
}

func rawCurve25519EncapsMany(pk []byte, count int) (ct []byte, ss []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*32); err != nil {
		return
	}
	ct = make([]byte, count*32)
	ss = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_curve25519_encaps_many(first(ct), first(ss), first(pk), nil, C.size_t(count), firstCode(codes))
	return ct, ss, codes, nil
}

func rawCurve25519DecapsMany(ct []byte, pk []byte, sk []byte, count int) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, count*32); err != nil {
		return
	}
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, count*32)
	C.gharial_curve25519_decaps_many(first(ss), first(ct), first(pk), first(sk), C.size_t(count))
	return ss, nil
}

func rawCurve25519MapMany(hidden []byte, count int) (curve []byte, err error) {
	if err = checkLength("string", hidden, count*32); err != nil {
		return
	}
	curve = make([]byte, count*32)
	C.gharial_curve25519_map_many(first(curve), first(hidden), C.size_t(count))
	return curve, nil
}

func rawCurve25519SquaredKeypair(seed []byte) (pk []byte, sk []byte, err error) {
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	pk = make([]byte, 64)
	sk = make([]byte, 32)
	if code := C.gharial_curve25519_squared_keypair(first(pk), first(sk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawCurve25519SquaredDh(pk []byte, sk []byte) (shared []byte, err error) {
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	shared = make([]byte, 32)
	if code := C.gharial_curve25519_squared_dh(first(shared), first(pk), first(sk)); code != 0 {
		return nil, Error(code)
	}
	return shared, nil
}

func rawCurve25519SquaredEncaps(pk []byte, seed []byte) (ct []byte, ss []byte, err error) {
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	ct = make([]byte, 64)
	ss = make([]byte, 32)
	if code := C.gharial_curve25519_squared_encaps(first(ct), first(ss), first(pk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return ct, ss, nil
}

func rawCurve25519SquaredDecaps(ct []byte, pk []byte, sk []byte) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, 64); err != nil {
		return
	}
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, 32)
	C.gharial_curve25519_squared_decaps(first(ss), first(ct), first(pk), first(sk))
	return ss, nil
}

func rawCurve25519SquaredEncode(point []byte, seed []byte) (out []byte, err error) {
	if err = checkLength("point", point, 32); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	out = make([]byte, 64)
	if code := C.gharial_curve25519_squared_encode(first(out), first(point), first(seed)); code != 0 {
		return nil, Error(code)
	}
	return out, nil
}

func rawCurve25519SquaredDecode(hidden []byte) (point []byte, err error) {
	if err = checkLength("string", hidden, 64); err != nil {
		return
	}
	point = make([]byte, 32)
	C.gharial_curve25519_squared_decode(first(point), first(hidden))
	return point, nil
}

func rawCurve25519SquaredHide(u []byte, seed []byte) (out []byte, err error) {
	if err = checkLength("u coordinate", u, 32); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	out = make([]byte, 64)
	if code := C.gharial_curve25519_squared_hide(first(out), first(u), first(seed)); code != 0 {
		return nil, Error(code)
	}
	return out, nil
}

func rawCurve25519SquaredReveal(hidden []byte) (u []byte, err error) {
	if err = checkLength("string", hidden, 64); err != nil {
		return
	}
	u = make([]byte, 32)
	C.gharial_curve25519_squared_reveal(first(u), first(hidden))
	return u, nil
}

func rawCurve25519SquaredKeypairMany(count int) (pk []byte, sk []byte, err error) {
	pk = make([]byte, count*64)
	sk = make([]byte, count*32)
	if code := C.gharial_curve25519_squared_keypair_many(first(pk), first(sk), nil, C.size_t(count)); code != 0 {
		return nil, nil, Error(code)
	}
	return pk, sk, nil
}

func rawCurve25519SquaredDhMany(pk []byte, sk []byte, count int) (shared []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	shared = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_curve25519_squared_dh_many(first(shared), first(pk), first(sk), C.size_t(count), firstCode(codes))
	return shared, codes, nil
}

func rawCurve25519SquaredEncapsMany(pk []byte, count int) (ct []byte, ss []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*64); err != nil {
		return
	}
	ct = make([]byte, count*64)
	ss = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_curve25519_squared_encaps_many(first(ct), first(ss), first(pk), nil, C.size_t(count), firstCode(codes))
	return ct, ss, codes, nil
}

func rawCurve25519SquaredDecapsMany(ct []byte, pk []byte, sk []byte, count int) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, count*64); err != nil {
		return
	}
	if err = checkLength("public key", pk, 64); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, count*32)
	C.gharial_curve25519_squared_decaps_many(first(ss), first(ct), first(pk), first(sk), C.size_t(count))
	return ss, nil
}

func rawCurve25519SquaredEncodeMany(point []byte, count int) (out []byte, codes []C.int, err error) {
	if err = checkLength("point", point, count*32); err != nil {
		return
	}
	out = make([]byte, count*64)
	codes = make([]C.int, count)
	C.gharial_curve25519_squared_encode_many(first(out), first(point), nil, C.size_t(count), firstCode(codes))
	return out, codes, nil
}

func rawCurve25519SquaredDecodeMany(hidden []byte, count int) (point []byte, err error) {
	if err = checkLength("string", hidden, count*64); err != nil {
		return
	}
	point = make([]byte, count*32)
	C.gharial_curve25519_squared_decode_many(first(point), first(hidden), C.size_t(count))
	return point, nil
}

func rawCurve1174Keypair(seed []byte) (hidden []byte, sk []byte, err error) {
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	hidden = make([]byte, 32)
	sk = make([]byte, 32)
	if code := C.gharial_curve1174_keypair(first(hidden), first(sk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return hidden, sk, nil
}

func rawCurve1174Dh(hidden []byte, sk []byte) (point []byte, err error) {
	if err = checkLength("string", hidden, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	point = make([]byte, 64)
	if code := C.gharial_curve1174_dh(first(point), first(hidden), first(sk)); code != 0 {
		return nil, Error(code)
	}
	return point, nil
}

func rawCurve1174Encaps(pk []byte, seed []byte) (ct []byte, ss []byte, err error) {
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("seed", seed, 32); err != nil && seed != nil {
		return
	}
	ct = make([]byte, 32)
	ss = make([]byte, 32)
	if code := C.gharial_curve1174_encaps(first(ct), first(ss), first(pk), first(seed)); code != 0 {
		return nil, nil, Error(code)
	}
	return ct, ss, nil
}

func rawCurve1174Decaps(ct []byte, pk []byte, sk []byte) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, 32); err != nil {
		return
	}
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, 32)
	C.gharial_curve1174_decaps(first(ss), first(ct), first(pk), first(sk))
	return ss, nil
}

func rawCurve1174StringToPoint(hidden []byte) (point []byte, err error) {
	if err = checkLength("string", hidden, 32); err != nil {
		return
	}
	point = make([]byte, 64)
	C.gharial_curve1174_string_to_point(first(point), first(hidden))
	return point, nil
}

func rawCurve1174KeypairMany(count int) (hidden []byte, sk []byte, err error) {
	hidden = make([]byte, count*32)
	sk = make([]byte, count*32)
	if code := C.gharial_curve1174_keypair_many(first(hidden), first(sk), nil, C.size_t(count)); code != 0 {
		return nil, nil, Error(code)
	}
	return hidden, sk, nil
}

func rawCurve1174DhMany(hidden []byte, sk []byte, count int) (point []byte, codes []C.int, err error) {
	if err = checkLength("string", hidden, count*32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	point = make([]byte, count*64)
	codes = make([]C.int, count)
	C.gharial_curve1174_dh_many(first(point), first(hidden), first(sk), C.size_t(count), firstCode(codes))
	return point, codes, nil
}

func rawCurve1174EncapsMany(pk []byte, count int) (ct []byte, ss []byte, codes []C.int, err error) {
	if err = checkLength("public key", pk, count*32); err != nil {
		return
	}
	ct = make([]byte, count*32)
	ss = make([]byte, count*32)
	codes = make([]C.int, count)
	C.gharial_curve1174_encaps_many(first(ct), first(ss), first(pk), nil, C.size_t(count), firstCode(codes))
	return ct, ss, codes, nil
}

func rawCurve1174DecapsMany(ct []byte, pk []byte, sk []byte, count int) (ss []byte, err error) {
	if err = checkLength("ciphertext", ct, count*32); err != nil {
		return
	}
	if err = checkLength("public key", pk, 32); err != nil {
		return
	}
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	ss = make([]byte, count*32)
	C.gharial_curve1174_decaps_many(first(ss), first(ct), first(pk), first(sk), C.size_t(count))
	return ss, nil
}

func rawCurve1174StringToPointMany(hidden []byte, count int) (point []byte, err error) {
	if err = checkLength("string", hidden, count*32); err != nil {
		return
	}
	point = make([]byte, count*64)
	C.gharial_curve1174_string_to_point_many(first(point), first(hidden), C.size_t(count))
	return point, nil
}

func rawCurve25519Rev(curve []byte, tweak byte) (hidden []byte, err error) {
	if err = checkLength("u coordinate", curve, 32); err != nil {
		return
	}
	hidden = make([]byte, 32)
	if code := C.gharial_curve25519_rev(first(hidden), first(curve), C.uint8_t(tweak)); code != 0 {
		return nil, Error(code)
	}
	return hidden, nil
}

func rawCurve25519DirtyFast(sk []byte) (curve []byte, err error) {
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	curve = make([]byte, 32)
	C.gharial_curve25519_dirty_fast(first(curve), first(sk))
	return curve, nil
}

func rawCurve25519PublicKey(sk []byte) (u []byte, err error) {
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	u = make([]byte, 32)
	C.gharial_curve25519_public_key(first(u), first(sk))
	return u, nil
}

func rawCurve25519X25519(sk []byte, curve []byte) (shared []byte, err error) {
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	if err = checkLength("u coordinate", curve, 32); err != nil {
		return
	}
	shared = make([]byte, 32)
	C.gharial_curve25519_x25519(first(shared), first(sk), first(curve))
	return shared, nil
}

func rawCurve1174PointToString(point []byte, tweak byte) (hidden []byte, err error) {
	if err = checkLength("point", point, 64); err != nil {
		return
	}
	hidden = make([]byte, 32)
	if code := C.gharial_curve1174_point_to_string(first(hidden), first(point), C.uint8_t(tweak)); code != 0 {
		return nil, Error(code)
	}
	return hidden, nil
}

func rawCurve1174PublicKey(sk []byte) (point []byte, err error) {
	if err = checkLength("secret key", sk, 32); err != nil {
		return
	}
	point = make([]byte, 64)
	C.gharial_curve1174_public_key(first(point), first(sk))
	return point, nil
}

func rawCurve25519X25519Many(sk []byte, curve []byte, count int) (shared []byte, err error) {
	if err = checkLength("secret key", sk, count*32); err != nil {
		return
	}
	if err = checkLength("u coordinate", curve, count*32); err != nil {
		return
	}
	shared = make([]byte, count*32)
	C.gharial_curve25519_x25519_many(first(shared), first(sk), first(curve), C.size_t(count))
	return shared, nil
}
