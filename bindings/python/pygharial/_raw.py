# Generated from generator/interface.py by `make generate`. Do not edit.

from . import _native
from ._schemes import Scheme

SQUARED = Scheme(
    name="squared",
    string_size=64,
    point_size=64,
    shared_size=32,
    _keypair=_native.gls254_squared_keypair,
    _dh=_native.gls254_squared_dh,
    _encaps=_native.gls254_squared_encaps,
    _decaps=_native.gls254_squared_decaps,
    _encode=_native.gls254_squared_encode,
    _decode=_native.gls254_squared_decode,
    _keypair_many=_native.gls254_squared_keypair_many,
    _dh_many=_native.gls254_squared_dh_many,
    _encaps_many=_native.gls254_squared_encaps_many,
    _decaps_many=_native.gls254_squared_decaps_many,
    _encode_many=_native.gls254_squared_encode_many,
    _decode_many=_native.gls254_squared_decode_many,
)

SWIFT = Scheme(
    name="swift",
    string_size=64,
    point_size=64,
    shared_size=32,
    _keypair=_native.gls254_swift_keypair,
    _dh=_native.gls254_swift_dh,
    _encaps=_native.gls254_swift_encaps,
    _decaps=_native.gls254_swift_decaps,
    _encode=_native.gls254_swift_encode,
    _decode=_native.gls254_swift_decode,
    _keypair_many=_native.gls254_swift_keypair_many,
    _dh_many=_native.gls254_swift_dh_many,
    _encaps_many=_native.gls254_swift_encaps_many,
    _decaps_many=_native.gls254_swift_decaps_many,
    _encode_many=_native.gls254_swift_encode_many,
    _decode_many=_native.gls254_swift_decode_many,
)

COMPACT = Scheme(
    name="compact",
    string_size=32,
    point_size=64,
    shared_size=32,
    _keypair=_native.gls254_compact_keypair,
    _dh=_native.gls254_compact_dh,
    _encaps=_native.gls254_compact_encaps,
    _decaps=_native.gls254_compact_decaps,
    _decode=_native.gls254_compact_decode,
    _keypair_many=_native.gls254_compact_keypair_many,
    _dh_many=_native.gls254_compact_dh_many,
    _encaps_many=_native.gls254_compact_encaps_many,
    _decaps_many=_native.gls254_compact_decaps_many,
    _decode_many=_native.gls254_compact_decode_many,
)

CURVE25519 = Scheme(
    name="curve25519",
    string_size=32,
    point_size=32,
    shared_size=32,
    _keypair=_native.curve25519_keypair,
    _dh=_native.curve25519_dh,
    _encaps=_native.curve25519_encaps,
    _decaps=_native.curve25519_decaps,
    _decode=_native.curve25519_map,
    _reveal=_native.curve25519_reveal,
    _keypair_many=_native.curve25519_keypair_many,
    _dh_many=_native.curve25519_dh_many,
    _encaps_many=_native.curve25519_encaps_many,
    _decaps_many=_native.curve25519_decaps_many,
    _decode_many=_native.curve25519_map_many,
)

CURVE25519_SQUARED = Scheme(
    name="curve25519-squared",
    string_size=64,
    point_size=32,
    shared_size=32,
    _keypair=_native.curve25519_squared_keypair,
    _dh=_native.curve25519_squared_dh,
    _encaps=_native.curve25519_squared_encaps,
    _decaps=_native.curve25519_squared_decaps,
    _encode=_native.curve25519_squared_encode,
    _decode=_native.curve25519_squared_decode,
    _hide=_native.curve25519_squared_hide,
    _reveal=_native.curve25519_squared_reveal,
    _keypair_many=_native.curve25519_squared_keypair_many,
    _dh_many=_native.curve25519_squared_dh_many,
    _encaps_many=_native.curve25519_squared_encaps_many,
    _decaps_many=_native.curve25519_squared_decaps_many,
    _encode_many=_native.curve25519_squared_encode_many,
    _decode_many=_native.curve25519_squared_decode_many,
)

CURVE1174 = Scheme(
    name="curve1174",
    string_size=32,
    point_size=64,
    shared_size=64,
    _keypair=_native.curve1174_keypair,
    _dh=_native.curve1174_dh,
    _encaps=_native.curve1174_encaps,
    _decaps=_native.curve1174_decaps,
    _decode=_native.curve1174_string_to_point,
    _keypair_many=_native.curve1174_keypair_many,
    _dh_many=_native.curve1174_dh_many,
    _encaps_many=_native.curve1174_encaps_many,
    _decaps_many=_native.curve1174_decaps_many,
    _decode_many=_native.curve1174_string_to_point_many,
)

SCHEMES = {
    "squared": SQUARED,
    "swift": SWIFT,
    "compact": COMPACT,
    "curve25519": CURVE25519,
    "curve25519-squared": CURVE25519_SQUARED,
    "curve1174": CURVE1174,
}
