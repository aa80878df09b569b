#include "gharial.h"

const char *gharial_strerror(int code) {
    switch (code) {
    case GHARIAL_OK:
        return "success";
    case GHARIAL_ERROR_NOT_CANONICAL:
        return "the point is not canonical: a coordinate is out of range, or has a spare bit set";
    case GHARIAL_ERROR_IDENTITY:
        return "the point is the identity";
    case GHARIAL_ERROR_NOT_ON_CURVE:
        return "the point is not on the curve";
    case GHARIAL_ERROR_NOT_IN_GROUP:
        return "the point is on the curve, but outside the group of prime order";
    case GHARIAL_ERROR_NO_RANDOMNESS:
        return "the operating system gave no random bytes";
    case GHARIAL_ERROR_NO_CANDIDATE:
        return "none of 512 random candidates succeeded";
    case GHARIAL_ERROR_NO_SHARED_SECRET:
        return "no shared secret: the public key decodes to a point of small order, or the secret "
               "key is 0";
    case GHARIAL_ERROR_NOT_IN_IMAGE:
        return "no string maps to this point, as is so for half of all points";
    case GHARIAL_ERROR_BAD_SCALAR:
        return "the scalar is 0, or not below the order of the group";
    case GHARIAL_ERROR_SMALL_ORDER:
        return "the point has order 1 or 2";
    case GHARIAL_ERROR_NULL_ARGUMENT:
        return "an input that is needed is NULL";
    case GHARIAL_ERROR_NO_POINT:
        return "the key maps to no point";
    default:
        return "unknown error code";
    }
}
