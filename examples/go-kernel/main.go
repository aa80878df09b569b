// One kernel in a Go package, without cgo. gharial-gen must be on the path.
//
//	go generate && CGO_ENABLED=0 go run .
package main

//go:generate gharial-gen --dialect go --target haswell,broadwell --kernel p25519_mul --force --out field

import (
	"fmt"

	"example.com/onekernel/field"
)

func main() {
	var root, square [32]byte
	root[16] = 1
	field.P25519Mul(&square, &root, &root)
	fmt.Println("2^256 is", square[0], "modulo 2^255 - 19, on", field.P25519MulTarget())
}
