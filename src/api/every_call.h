/* SPDX-License-Identifier: 0BSD */
/* A call of each public function, for packaging/stack_gauge.c. An input that has to be valid is the
 * result of an earlier call.
 *
 * Generated from generator/interface.py by `make generate`. Do not edit.
 */
enum { ITEMS = 8 };

static buffer noise, outputs[2];
static buffer of_gls254_squared_decode;
static buffer of_curve25519_map;
static buffer of_curve25519_squared_decode;
static buffer of_curve25519_public_key;
static buffer of_curve1174_string_to_point;
static buffer of_snowshoe_add_mod_q;
static buffer of_snowshoe_elligator;
static buffer of_snowshoe_mul_gen;

static void call_every_function(void) {
    CALL(gharial_gls254_squared_keypair, outputs[0], outputs[1], noise);
    CALL(gharial_gls254_squared_dh, outputs[0], noise, noise);
    CALL(gharial_gls254_squared_encaps, outputs[0], outputs[1], noise, noise);
    CALL(gharial_gls254_squared_decaps, outputs[0], noise, noise, noise);
    CALL(gharial_gls254_squared_decode, of_gls254_squared_decode, noise);
    repeat_first_item(of_gls254_squared_decode, 64);
    CALL(gharial_gls254_swift_keypair, outputs[0], outputs[1], noise);
    CALL(gharial_gls254_swift_dh, outputs[0], noise, noise);
    CALL(gharial_gls254_swift_encaps, outputs[0], outputs[1], noise, noise);
    CALL(gharial_gls254_swift_decaps, outputs[0], noise, noise, noise);
    CALL(gharial_gls254_swift_decode, outputs[0], noise);
    CALL(gharial_gls254_compact_keypair, outputs[0], outputs[1], noise);
    CALL(gharial_gls254_compact_dh, outputs[0], noise, noise);
    CALL(gharial_gls254_compact_encaps, outputs[0], outputs[1], noise, noise);
    CALL(gharial_gls254_compact_decaps, outputs[0], noise, noise, noise);
    CALL(gharial_gls254_compact_decode, outputs[0], noise);
    CALL(gharial_gls254_squared_decode_vartime, outputs[0], noise);
    CALL(gharial_gls254_map, outputs[0], noise);
    CALL(gharial_gls254_mul_base, outputs[0], noise);
    CALL(gharial_curve25519_keypair, outputs[0], outputs[1], noise);
    CALL(gharial_curve25519_dh, outputs[0], noise, noise);
    CALL(gharial_curve25519_encaps, outputs[0], outputs[1], noise, noise);
    CALL(gharial_curve25519_decaps, outputs[0], noise, noise, noise);
    CALL(gharial_curve25519_map, of_curve25519_map, noise);
    repeat_first_item(of_curve25519_map, 32);
    CALL(gharial_curve25519_dirty_fast, outputs[0], noise);
    CALL(gharial_curve25519_public_key, of_curve25519_public_key, noise);
    repeat_first_item(of_curve25519_public_key, 32);
    CALL(gharial_curve25519_squared_keypair, outputs[0], outputs[1], noise);
    CALL(gharial_curve25519_squared_dh, outputs[0], noise, noise);
    CALL(gharial_curve25519_squared_encaps, outputs[0], outputs[1], noise, noise);
    CALL(gharial_curve25519_squared_decaps, outputs[0], noise, noise, noise);
    CALL(gharial_curve25519_squared_decode, of_curve25519_squared_decode, noise);
    repeat_first_item(of_curve25519_squared_decode, 32);
    CALL(gharial_curve25519_squared_reveal, outputs[0], noise);
    CALL(gharial_curve25519_reveal, outputs[0], noise);
    CALL(gharial_curve1174_keypair, outputs[0], outputs[1], noise);
    CALL(gharial_curve1174_dh, outputs[0], noise, noise);
    CALL(gharial_curve1174_encaps, outputs[0], outputs[1], noise, noise);
    CALL(gharial_curve1174_decaps, outputs[0], noise, noise, noise);
    CALL(gharial_curve1174_string_to_point, of_curve1174_string_to_point, noise);
    repeat_first_item(of_curve1174_string_to_point, 64);
    CALL(gharial_curve1174_public_key, outputs[0], noise);
    CALL(gharial_snowshoe_mul_mod_q, noise, noise, noise, outputs[0]);
    CALL(gharial_snowshoe_add_mod_q, noise, noise, of_snowshoe_add_mod_q);
    repeat_first_item(of_snowshoe_add_mod_q, 32);
    CALL(gharial_snowshoe_mod_q, noise, outputs[0]);
    CALL(gharial_snowshoe_elligator, noise, of_snowshoe_elligator);
    repeat_first_item(of_snowshoe_elligator, 128);
    CALL(gharial_gls254_squared_keypair_many, outputs[0], outputs[1], noise, ITEMS);
    CALL(gharial_gls254_squared_dh_many, outputs[0], noise, noise, ITEMS, NULL);
    CALL(gharial_gls254_squared_decaps_many, outputs[0], noise, noise, noise, ITEMS);
    CALL(gharial_gls254_swift_keypair_many, outputs[0], outputs[1], noise, ITEMS);
    CALL(gharial_gls254_swift_dh_many, outputs[0], noise, noise, ITEMS, NULL);
    CALL(gharial_gls254_swift_decaps_many, outputs[0], noise, noise, noise, ITEMS);
    CALL(gharial_gls254_compact_keypair_many, outputs[0], outputs[1], noise, ITEMS);
    CALL(gharial_gls254_compact_dh_many, outputs[0], noise, noise, ITEMS, NULL);
    CALL(gharial_gls254_compact_decaps_many, outputs[0], noise, noise, noise, ITEMS);
    CALL(gharial_gls254_squared_decode_many, outputs[0], noise, ITEMS);
    CALL(gharial_gls254_swift_decode_many, outputs[0], noise, ITEMS);
    CALL(gharial_curve25519_keypair_many, outputs[0], outputs[1], noise, ITEMS);
    CALL(gharial_curve25519_dh_many, outputs[0], noise, noise, ITEMS, NULL);
    CALL(gharial_gls254_squared_encode, outputs[0], of_gls254_squared_decode, noise);
    CALL(gharial_gls254_squared_encode_vartime, outputs[0], of_gls254_squared_decode, noise);
    CALL(gharial_gls254_swift_encode, outputs[0], of_gls254_squared_decode, noise);
    CALL(gharial_gls254_mul, outputs[0], noise, of_gls254_squared_decode);
    CALL(gharial_gls254_add, outputs[0], of_gls254_squared_decode, of_gls254_squared_decode);
    CALL(gharial_curve25519_rev, outputs[0], of_curve25519_map, 1);
    CALL(gharial_curve25519_x25519, outputs[0], noise, of_curve25519_map);
    CALL(gharial_curve25519_squared_encode, outputs[0], of_curve25519_squared_decode, noise);
    CALL(gharial_curve25519_squared_hide, outputs[0], of_curve25519_public_key, noise);
    CALL(gharial_curve1174_point_to_string, outputs[0], of_curve1174_string_to_point, 1);
    CALL(gharial_snowshoe_secret_gen, outputs[0]);
    CALL(gharial_snowshoe_mul_gen, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, 1);
    repeat_first_item(of_snowshoe_mul_gen, 64);
    CALL(gharial_snowshoe_elligator_encrypt, of_snowshoe_add_mod_q, of_snowshoe_elligator, outputs[0]);
    CALL(gharial_gls254_squared_encode_many, outputs[0], of_gls254_squared_decode, noise, ITEMS, NULL);
    CALL(gharial_gls254_swift_encode_many, outputs[0], of_gls254_squared_decode, noise, ITEMS, NULL);
    CALL(gharial_snowshoe_neg, of_snowshoe_mul_gen, outputs[0]);
    CALL(gharial_snowshoe_valid, of_snowshoe_mul_gen);
    CALL(gharial_snowshoe_mul, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, outputs[0]);
    CALL(gharial_snowshoe_simul, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, outputs[0]);
    CALL(gharial_snowshoe_simul_gen, of_snowshoe_add_mod_q, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, outputs[0]);
    CALL(gharial_snowshoe_elligator_secret, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, of_snowshoe_elligator, of_snowshoe_add_mod_q, of_snowshoe_mul_gen, outputs[0]);
}
