package gharial

// #include "common.h"
import "C"

import "errors"

// ParseKeyFile reads the text of a file from `gharial keygen` or [PrivateKey.KeyFile].
func ParseKeyFile(text []byte) (*PrivateKey, error) {
	pk, sk, why := make([]byte, 64), make([]byte, SecretSize), make([]byte, C.GHARIAL_PROBLEM_ROOM)
	name := C.gharial_read_key_file(
		first(pk), first(sk), firstChar(why), firstChar(text), C.size_t(len(text)))
	if name == nil {
		return nil, errors.New("gharial: the key file " + C.GoString(firstChar(why)))
	}
	s := SchemeNamed(C.GoString(name))
	return s.keyOf(pk[:s.stringSize], sk).checked()
}

// KeyFile returns the text of a key file, or nil after [PrivateKey.Destroy]. It is not encrypted.
func (k *PrivateKey) KeyFile() []byte {
	if k.secret().destroyed {
		return nil
	}
	text, pk := make([]byte, C.GHARIAL_KEY_FILE_ROOM), k.public.hidden
	length := C.gharial_write_key_file(
		firstChar(text), k.Scheme().cName(), first(pk), C.size_t(len(pk)), first(k.secret().bytes[:]))
	return text[:length]
}
