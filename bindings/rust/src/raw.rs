// Generated from generator/interface.py by `make generate`. Do not edit.

use core::ffi::c_int;

use kem::consts::{U32, U64};

use crate::scheme::{Encoders, Functions, scheme};

scheme! {
    /// The scheme `squared`, whose strings have 64 bytes.
    Squared, c"squared", string: U64, point: U64, shared: U32,
    Functions {
        keypair: gharial_gls254_squared_keypair,
        dh: gharial_gls254_squared_dh,
        encaps: gharial_gls254_squared_encaps,
        decaps: gharial_gls254_squared_decaps,
        decode: gharial_gls254_squared_decode,
        keypair_many: gharial_gls254_squared_keypair_many,
        dh_many: gharial_gls254_squared_dh_many,
        encaps_many: gharial_gls254_squared_encaps_many,
        decaps_many: gharial_gls254_squared_decaps_many,
        decode_many: gharial_gls254_squared_decode_many,
    },
    Encoders {
        encode: gharial_gls254_squared_encode,
        encode_many: gharial_gls254_squared_encode_many,
    }
}

scheme! {
    /// The scheme `swift`, whose strings have 64 bytes.
    Swift, c"swift", string: U64, point: U64, shared: U32,
    Functions {
        keypair: gharial_gls254_swift_keypair,
        dh: gharial_gls254_swift_dh,
        encaps: gharial_gls254_swift_encaps,
        decaps: gharial_gls254_swift_decaps,
        decode: gharial_gls254_swift_decode,
        keypair_many: gharial_gls254_swift_keypair_many,
        dh_many: gharial_gls254_swift_dh_many,
        encaps_many: gharial_gls254_swift_encaps_many,
        decaps_many: gharial_gls254_swift_decaps_many,
        decode_many: gharial_gls254_swift_decode_many,
    },
    Encoders {
        encode: gharial_gls254_swift_encode,
        encode_many: gharial_gls254_swift_encode_many,
    }
}

scheme! {
    /// The scheme `compact`, whose strings have 32 bytes.
    Compact, c"compact", string: U32, point: U64, shared: U32,
    Functions {
        keypair: gharial_gls254_compact_keypair,
        dh: gharial_gls254_compact_dh,
        encaps: gharial_gls254_compact_encaps,
        decaps: gharial_gls254_compact_decaps,
        decode: gharial_gls254_compact_decode,
        keypair_many: gharial_gls254_compact_keypair_many,
        dh_many: gharial_gls254_compact_dh_many,
        encaps_many: gharial_gls254_compact_encaps_many,
        decaps_many: gharial_gls254_compact_decaps_many,
        decode_many: gharial_gls254_compact_decode_many,
    }
}

scheme! {
    /// The scheme `curve25519`, whose strings have 32 bytes.
    Curve25519, c"curve25519", string: U32, point: U32, shared: U32,
    Functions {
        keypair: gharial_curve25519_keypair,
        dh: gharial_curve25519_dh,
        encaps: gharial_curve25519_encaps,
        decaps: gharial_curve25519_decaps,
        decode: gharial_curve25519_map,
        keypair_many: gharial_curve25519_keypair_many,
        dh_many: gharial_curve25519_dh_many,
        encaps_many: gharial_curve25519_encaps_many,
        decaps_many: gharial_curve25519_decaps_many,
        decode_many: gharial_curve25519_map_many,
    }
}

scheme! {
    /// The scheme `curve25519-squared`, whose strings have 64 bytes.
    Curve25519Squared, c"curve25519-squared", string: U64, point: U32, shared: U32,
    Functions {
        keypair: gharial_curve25519_squared_keypair,
        dh: gharial_curve25519_squared_dh,
        encaps: gharial_curve25519_squared_encaps,
        decaps: gharial_curve25519_squared_decaps,
        decode: gharial_curve25519_squared_decode,
        keypair_many: gharial_curve25519_squared_keypair_many,
        dh_many: gharial_curve25519_squared_dh_many,
        encaps_many: gharial_curve25519_squared_encaps_many,
        decaps_many: gharial_curve25519_squared_decaps_many,
        decode_many: gharial_curve25519_squared_decode_many,
    },
    Encoders {
        encode: gharial_curve25519_squared_encode,
        encode_many: gharial_curve25519_squared_encode_many,
    }
}

scheme! {
    /// The scheme `curve1174`, whose strings have 32 bytes.
    Curve1174, c"curve1174", string: U32, point: U64, shared: U64,
    Functions {
        keypair: gharial_curve1174_keypair,
        dh: gharial_curve1174_dh,
        encaps: gharial_curve1174_encaps,
        decaps: gharial_curve1174_decaps,
        decode: gharial_curve1174_string_to_point,
        keypair_many: gharial_curve1174_keypair_many,
        dh_many: gharial_curve1174_dh_many,
        encaps_many: gharial_curve1174_encaps_many,
        decaps_many: gharial_curve1174_decaps_many,
        decode_many: gharial_curve1174_string_to_point_many,
    }
}

crate::ffi::c_functions! {
    pub(crate) fn gharial_gls254_squared_keypair(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_dh(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_encaps(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_decaps(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_gls254_squared_encode(
        out: *mut u8,
        point: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_decode(
        point: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_gls254_squared_keypair_many(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
        count: usize,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_dh_many(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_encaps_many(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_decaps_many(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_gls254_squared_encode_many(
        out: *mut u8,
        point: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_squared_decode_many(
        point: *mut u8,
        hidden: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_gls254_swift_keypair(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_dh(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_encaps(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_decaps(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_gls254_swift_encode(
        out: *mut u8,
        point: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_decode(
        point: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_gls254_swift_keypair_many(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
        count: usize,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_dh_many(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_encaps_many(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_decaps_many(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_gls254_swift_encode_many(
        out: *mut u8,
        point: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_swift_decode_many(
        point: *mut u8,
        hidden: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_gls254_compact_keypair(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_compact_dh(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_compact_encaps(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_gls254_compact_decaps(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_gls254_compact_decode(
        point: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_gls254_compact_keypair_many(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
        count: usize,
    ) -> c_int;
    pub(crate) fn gharial_gls254_compact_dh_many(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_compact_encaps_many(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_gls254_compact_decaps_many(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_gls254_compact_decode_many(
        point: *mut u8,
        hidden: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve25519_keypair(
        hidden: *mut u8,
        sk: *mut u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_dh(
        shared: *mut u8,
        hidden: *const u8,
        sk: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_encaps(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_decaps(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_curve25519_map(
        curve: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_curve25519_reveal(
        u: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_curve25519_keypair_many(
        hidden: *mut u8,
        sk: *mut u8,
        seed: *const u8,
        count: usize,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_dh_many(
        shared: *mut u8,
        hidden: *const u8,
        sk: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_encaps_many(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_decaps_many(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve25519_map_many(
        curve: *mut u8,
        hidden: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve25519_squared_keypair(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_dh(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_encaps(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_decaps(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_curve25519_squared_encode(
        out: *mut u8,
        point: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_decode(
        point: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_curve25519_squared_hide(
        out: *mut u8,
        u: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_reveal(
        u: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_curve25519_squared_keypair_many(
        pk: *mut u8,
        sk: *mut u8,
        seed: *const u8,
        count: usize,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_dh_many(
        shared: *mut u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_encaps_many(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_decaps_many(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve25519_squared_encode_many(
        out: *mut u8,
        point: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_squared_decode_many(
        point: *mut u8,
        hidden: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve1174_keypair(
        hidden: *mut u8,
        sk: *mut u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_dh(
        point: *mut u8,
        hidden: *const u8,
        sk: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_encaps(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_decaps(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_curve1174_string_to_point(
        point: *mut u8,
        hidden: *const u8,
    );
    pub(crate) fn gharial_curve1174_keypair_many(
        hidden: *mut u8,
        sk: *mut u8,
        seed: *const u8,
        count: usize,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_dh_many(
        point: *mut u8,
        hidden: *const u8,
        sk: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_encaps_many(
        ct: *mut u8,
        ss: *mut u8,
        pk: *const u8,
        seed: *const u8,
        count: usize,
        codes: *mut c_int,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_decaps_many(
        ss: *mut u8,
        ct: *const u8,
        pk: *const u8,
        sk: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve1174_string_to_point_many(
        point: *mut u8,
        hidden: *const u8,
        count: usize,
    );
    pub(crate) fn gharial_curve25519_rev(
        hidden: *mut u8,
        curve: *const u8,
        tweak: u8,
    ) -> c_int;
    pub(crate) fn gharial_curve25519_dirty_fast(
        curve: *mut u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_curve25519_public_key(
        u: *mut u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_curve25519_x25519(
        shared: *mut u8,
        sk: *const u8,
        curve: *const u8,
    );
    pub(crate) fn gharial_curve1174_point_to_string(
        hidden: *mut u8,
        point: *const u8,
        tweak: u8,
    ) -> c_int;
    pub(crate) fn gharial_curve1174_public_key(
        point: *mut u8,
        sk: *const u8,
    );
    pub(crate) fn gharial_curve25519_x25519_many(
        shared: *mut u8,
        sk: *const u8,
        curve: *const u8,
        count: usize,
    );
}
