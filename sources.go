// Package sources makes the C and the assembly a part of the Go module, for bindings/go.
//
// Go knows nothing of what cgo includes from other folders. Embedding those files makes
// `go mod vendor` copy them, and a build notice that they changed. The linker drops them again.
package sources

import "embed"

// Files are those that bindings/go compiles.
//
//go:embed include ref src keyfile bindings/common kernels/*.h kernels/*/*.[cS]
var Files embed.FS
