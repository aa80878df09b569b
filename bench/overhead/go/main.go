package main

import (
	"fmt"
	"time"

	gharial "gharial.invalid/gharial/bindings/go"
)

const runs, calls = 2000, 20

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	key, best := must(gharial.Swift().GenerateKey()), time.Hour
	for range runs {
		start := time.Now()
		for range calls {
			must(key.ECDH(key.PublicKey()))
		}
		best = min(best, time.Since(start))
	}
	fmt.Println((best / calls).Nanoseconds())
}
